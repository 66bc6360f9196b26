import type { Phrase } from './en.js';

/** Apart from the game's words, so that a page without a match does not carry them. */
export const enMatch = {
  playerName: 'Player {n}',
  round: 'Round {n} of {rounds}',
  roundColumn: 'Round {n}',
  turn: '{name} to play',
  nextTurn: 'Next: {name}',
  rematch: 'Rematch',
  scoreboard: 'Scoreboard',
  player: 'Player',
  winsColumn: 'Wins',
  cardsColumn: 'Cards',
  winner: '{name} wins the match!',
  winners: '{name} share first place.',
  byWins: 'Most games won: {n}.',
  byCards: 'Level on wins; most cards revealed: {n}.',
  level: 'Level on wins and on cards revealed.',
} satisfies Record<string, Phrase>;

/** A language may leave these out. */
export const enMatchOptional = {
  playTurn: 'Play my turn',
  newMatch: 'New match',
  confirmNewMatch: 'Give up this match for a new one?',
  confirmRematch: 'Clear the scores and play again?',
  notYet: 'Not yet',
  nameOf: 'Name of player {n}',
  nameLimit: 'Up to {n} letters',
  promptName: 'Tap your name to change it.',

  stakeOpens: 'Set the score to beat!',
  stakeCards: { one: '{n} more card takes the lead.', other: '{n} more cards take the lead.' },
  stakeWin: 'Turn all 52 to take the lead.',
  stakeFar: 'Turn all 52 to gain on {name}.',
  /** These three have a small plate in the board's corner. */
  toLead: '{n} to lead',
  winToLead: 'Win to lead',
  inLead: 'In the lead!',

  takesLead: '{name} takes the lead!',
  keepsLead: '{name} is in the lead!',
  turnWon: '{name} won!',
  turnClose: 'So close, {name}!',
  turnOver: 'Good try, {name}!',
  leader: '{name} leads.',
  leaders: '{name} share the lead.',
  passTo: 'Pass to {name}.',
  drumRoll: 'And the winner is…',
  lastTurn: 'Last turn, {name}: {score}',

  winCount: { one: '{n} win', other: '{n} wins' },
  cardCount: { one: '{n} card', other: '{n} cards' },
  byCardsAlone: 'Most cards turned: {n}.',
  byTieBreak: 'As many wins as {name}, and more cards.',
  winsFirst: 'Wins count before cards.',

  roundsColumn: 'Round',
  roundsShown: 'Rounds {range} of {n}',
  morePlayers: '{n} more',
  helpMatch:
    'Take turns, each with a deal of your own. Every card that you turn counts, and all 52 is a win. Most wins takes the match. Between players with as many wins, most cards decides.',
} satisfies Record<string, Phrase>;

import type { Phrase } from './en-game.js';

/** Apart from the game's words, so that a page without a match does not carry them. */
export const enMatch = {
  /** Matches only. The name of a player who has not given one. `{n}` is from 1 to 8. */
  playerName: 'Player {n}',
  /** Matches only. In the banner and in a shared result: round `{n}` of `{rounds}` in all. */
  round: 'Round {n} of {rounds}',
  /** Matches only. Spoken for the scoreboard’s column of round `{n}`. */
  roundColumn: 'Round {n}',
  /** Matches only. The banner during the turn of the player `{name}`. */
  turn: '{name} to play',
  /** Matches only. The button that begins the turn of `{name}`. */
  nextTurn: 'Next: {name}',
  /** Matches only. The button that begins another match after the last one has ended. */
  rematch: 'Rematch',
  /** Matches only. The button and the title of the scores. */
  scoreboard: 'Scoreboard',
  /** Matches only. Spoken for the scoreboard’s column of names. */
  player: 'Player',
  /** Matches only. The heading of the scoreboard’s column of games won. */
  winsColumn: 'Wins',
  /** Matches only. The heading of the scoreboard’s column of cards turned. */
  cardsColumn: 'Cards',
  /** Matches only. On the podium and in the banner. `{name}` is the winner. */
  winner: '{name} wins the match!',
  /** Matches only. The same for a tie. `{name}` is a list of names. */
  winners: '{name} share first place.',
  /** Matches only. Why the winner won: `{n}` games won. */
  byWins: 'Most games won: {n}.',
  /** Matches only. Why the winner won, when all have as many wins: `{n}` cards turned. */
  byCards: 'Level on wins; most cards revealed: {n}.',
  /** Matches only. Why first place is shared. */
  level: 'Level on wins and on cards revealed.',
} satisfies Record<string, Phrase>;

/** New texts go here: the type `Words` does not require these, so a host's translation still compiles. */
export const enMatchOptional = {
  /** Matches only. Tells apart players of one `{name}`. `{n}` is the player’s number. */
  namesake: '{name} ({n})',
  /** Matches only. A place, before a name on the podium and the scoreboard. `{n}` is from 1 to 8. */
  place: '{n}.',
  /** Matches only. The button that plays a whole turn. */
  playTurn: 'Play my turn',
  /** Matches only. The button that gives up a match for another. */
  newMatch: 'New match',
  /** Matches only. What New match asks. */
  confirmNewMatch: 'Give up this match for a new one?',
  /** Matches only. What Rematch asks. */
  confirmRematch: 'Clear the scores and play again?',
  /** Matches only. The answer No to Rematch’s question. */
  notYet: 'Not yet',
  /** Matches only. The label of the field for the name of player number `{n}`. */
  nameOf: 'Name of player {n}',
  /** Matches only. In that field while it is empty: a name has `{n}` letters at most. */
  nameLimit: 'Up to {n} letters',
  /** Matches only. Beside the board, before the first turn of a player with no name. */
  promptName: 'Tap your name to change it.',

  /** Matches only. Beside the board, for the player who begins a round. */
  stakeOpens: 'Set the score to beat!',
  /** Matches only. Beside the board: `{n}` more cards would put the player ahead. */
  stakeCards: { one: '{n} more card takes the lead.', other: '{n} more cards take the lead.' },
  /** Matches only. Beside the board, when only a win would put the player ahead. */
  stakeWin: 'Turn all 52 to take the lead.',
  /** Matches only. Beside the board, when not even a win would pass the leader, `{name}`. */
  stakeFar: 'Turn all 52 to gain on {name}.',
  /** Matches only. On a small plate in the board’s corner: `{n}` more cards would put the player ahead. */
  toLead: '{n} to lead',
  /** Matches only. On that plate, when only a win would. */
  winToLead: 'Win to lead',
  /** Matches only. On that plate and in a turn’s result, when the player is ahead. */
  inLead: 'In the lead!',

  /** Matches only. Beside the board, after `{name}` has played the first turn of a round. */
  setsScore: '{name} sets the score to beat.',
  /** Matches only. Beside the board, when `{name}` has passed the others. */
  takesLead: '{name} takes the lead!',
  /** Matches only. Beside the board, when `{name}` was ahead already. */
  keepsLead: '{name} is in the lead!',
  /** Matches only. Beside the board, after `{name}` has turned all 52 cards. */
  turnWon: '{name} won!',
  /** Matches only. Beside the board, after `{name}` has lost with four cards or fewer left. */
  turnClose: 'So close, {name}!',
  /** Matches only. Beside the board, after any other turn of `{name}`. */
  turnOver: 'Good try, {name}!',
  /** Matches only. Beside the board, between turns: `{name}` is ahead. */
  leader: '{name} leads.',
  /** Matches only. The same for a tie. `{name}` is a list of names. */
  leaders: '{name} share the lead.',
  /** Matches only. Beside the board, between turns: `{name}` plays next. */
  passTo: 'Pass to {name}.',
  /** Matches only. Beside the board, after the last turn and before the podium. */
  drumRoll: 'And the winner is…',
  /** Matches only. Beside the podium. `{name}` played last, and `{score}` is as in “43 of 52 cards”. */
  lastTurn: 'Last turn, {name}: {score}',

  /** Matches only. On the podium and in a shared result: `{n}` games won. */
  winCount: { one: '{n} win', other: '{n} wins' },
  /** Matches only. On the podium and in a shared result: `{n}` cards turned. */
  cardCount: { one: '{n} card', other: '{n} cards' },
  /** Matches only. Why the winner won, when nobody has a win: `{n}` cards turned. */
  byCardsAlone: 'Most cards turned: {n}.',
  /** Matches only. Why the winner won, when the runner-up, `{name}`, has as many wins. The two have `{n}` and `{other}` cards. */
  byTieBreak: 'As many wins as {name}, and more cards: {n} to {other}.',
  /** Matches only. After the reason, when somebody further down has more cards. */
  winsFirst: 'Wins count before cards.',

  /** Matches only. Before the numbers of the rounds, at the head of the scoreboard. */
  roundsColumn: 'Round',
  /** Matches only. Under a scoreboard that scrolls. `{range}` is as in “3–7”, and `{n}` counts all the rounds. */
  roundsShown: 'Rounds {range} of {n}',
  /** Matches only. Under a scoreboard that scrolls: `{n}` players are out of view. */
  morePlayers: '{n} more',
  /** Matches only. In How to play: the rules of a match. */
  helpMatch:
    'Take turns, each with a deal of your own. Every card that you turn counts, and all 52 is a win. Most wins takes the match. Between players with as many wins, most cards decides.',
} satisfies Record<string, Phrase>;

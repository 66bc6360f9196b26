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
} satisfies Record<string, Phrase>;

// A game as it stands: a deal, a cursor into its flips, and the time.
import { play, type Playthrough } from './play.js';
import { deal } from './shuffle.js';

/** What a mistake takes off a countdown, in milliseconds. */
export const MISTAKE_COST = 2000;

export type Outcome = 'won' | 'lost' | 'timeout';

/** What is fixed when the cards are dealt. */
export interface Deal {
  /** The fingerprint of the attributes that dealt it. */
  dealtBy: string;
  /** Under `daily` or `day`, the date. */
  day: string | null;
  /** Its first card was turned after that day. */
  late: boolean;
  /** It came from `newGame()` or a loop. */
  setAside: boolean;
  seed: string | null;
  deck: string | null;
  watch: boolean;
}

/** One attempt at a deal, whole. */
export interface Progress extends Deal {
  /** How many times it has been restarted. */
  attempt: number;
  /** A countdown's milliseconds. */
  limit: number | null;
  cursor: number;
  seen: number;
  /** The pile picked at Watch's choice. */
  swap: number | null;
  elapsed: number;
  mistakes: number;
  outcome: Outcome | null;
  restarted: boolean;
  /** Autoplay or `finish()` turned a card. */
  assisted: boolean;
  /** Every card so far was turned in place mode. */
  placed: boolean;
}

export const freshProgress = (dealt: Pick<Deal, 'dealtBy' | 'watch'> & Partial<Deal>): Progress => ({
  day: null,
  late: false,
  setAside: false,
  seed: null,
  deck: null,
  ...dealt,
  attempt: 0,
  limit: null,
  cursor: 0,
  seen: 0,
  swap: null,
  elapsed: 0,
  mistakes: 0,
  outcome: null,
  restarted: false,
  assisted: false,
  placed: true,
});

export const cardsOf = ({ deck, seed }: Deal): string[] => deck?.split(' ') ?? deal(seed!);

/** Every flip of the attempt. Until Watch's pick is made, the default one stands in. */
export const playOut = (progress: Progress): Playthrough =>
  play(cardsOf(progress), { variant: progress.watch ? 'watch' : 'clock', swap: progress.swap ?? undefined });

/** Cards face up at the furthest flip. Watch turns one King twice. */
export const revealedOf = ({ seen, swap }: Progress): number => seen - (swap ? 1 : 0);

export const isBegun = ({ seen, outcome }: Progress): boolean => seen > 0 || outcome !== null;
export const isUnderWay = ({ seen, outcome }: Progress): boolean => seen > 0 && !outcome;
/** It is a day's own game, and not a practice deal beside it. */
export const isDayGame = ({ day, setAside }: Progress): boolean => day !== null && !setAside;
/** A day has one game with a countdown, and one without. */
export const isDayRace = (game: Progress): boolean => isDayGame(game) && game.limit !== null;

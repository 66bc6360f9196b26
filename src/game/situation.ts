import { KINGS } from '../engine/cards.js';
import { explain } from '../engine/explain.js';
import { sum } from '../engine/numbers.js';
import type { Flip } from '../engine/play.js';
import type { Settings } from '../settings/schema.js';
import { cardsOf, GAMES, type Progress } from '../storage/game-record.js';
import type { TurnResult } from '../storage/match-record.js';
import type { StorageFault } from '../storage/records.js';
import type { Stats } from '../storage/stats.js';
import type { Attempt } from './attempt.js';
import type { GameSnapshot, PileSnapshot, Turn } from './events.js';
import type { Cues } from './feedback.js';
import type { Panel } from './actions.js';
import type { Session } from './session.js';
import type { Standing } from './standings.js';

/** Piles whose bottom cards lead round to one another, each with that card. */
export type Loop = { pile: number; card: string }[];

export interface MatchView {
  seed: string;
  turn: Turn;
  /** The turn after this one, if there is one. */
  upcoming: Turn | null;
  rounds: number;
  results: TurnResult[];
  standings: Standing[];
  /** The names that the players have typed; null where the host gives them. */
  typed: string[] | null;
  begun: boolean;
  over: boolean;
  /** It is over, and the last turn's own result has had its time. */
  decided: boolean;
}

export interface DayView {
  date: string;
  /** For today's game: when the next one comes, in milliseconds since 1970. */
  ends: number | null;
  /** The day has passed, and `daily` has a newer one. */
  over: boolean;
  /** The cards on the table are not the day's own. */
  practice: boolean;
  /** Yesterday's game was left half played. */
  unfinished: boolean;
}

/** What lies beyond the game on the table. */
export interface Outlook {
  /** Cards a second: what Slower and Faster change, and what autoplay makes of it at this card. */
  speed: number;
  pace: number;
  /** What is wrong with `deck`. */
  deckFault?: string;
  stats?: Required<Stats>;
  daily?: DayView;
  match?: MatchView;
}

/** The facts from which the controls and the meaning of a tap follow. */
export interface Situation extends Outlook, Cues {
  settings: Settings;
  game: GameSnapshot;
  /** One number for as long as an attempt lasts. */
  attemptId: number;
  /** The cards of a game that has no seed. */
  deck: string | null;
  /** A countdown's milliseconds. */
  limit: number | null;
  /** Cards and Kings face up at the cursor. */
  revealed: number;
  kings: number;
  /** How the attempt ended, wherever the cursor is. */
  result: (TurnResult & { piles: PileSnapshot[] }) | null;
  /** The cursor is at that ending. */
  over: boolean;
  /** Cards will turn by themselves. */
  running: boolean;
  /** Autoplay is about to go on with another game. */
  waiting: boolean;
  /** A pause has stopped autoplay. */
  autoplayStopped: boolean;
  /** A timer is on show. */
  timed: boolean;
  /** Something is waiting to be resumed: autoplay, or that timer. */
  paused: boolean;
  /** In place mode, the latest card waits until the player takes it to its pile. */
  held: Flip | null;
  /** A pause in a race gives no time to think. */
  heldHidden: boolean;
  /** The pile to point out. With a card held that would be the answer, so it waits for the hint. */
  pointed: number | null;
  /** What Why? is drawing. */
  loops: Loop[] | null;
  /** What else is open. */
  panel: Exclude<Panel, 'why'> | null;
  storageFault: StorageFault | null;
}

/** Longest first. Watch's swap broke the loop that it was made in. */
function loopsOf(progress: Progress): Loop[] {
  const cards = cardsOf(progress);
  return explain(cards)
    .loops.filter((loop) => !loop.includes(progress.swap!))
    .sort((a, b) => b.length - a.length)
    .map((loop) => loop.map((pile) => ({ pile, card: cards[pile - 1] })));
}

/** One object for each attempt, so that a view can tell that Why? has stayed open. */
const explained = new WeakMap<Attempt, Loop[]>();

export function situationOf(
  session: Session,
  outlook: Outlook,
  storageFault: StorageFault | null,
): Situation {
  const { settings, attemptId, attempt, snapshot: game, state, panel } = session;
  const { outcome, limit, deck } = attempt.progress;
  const held = settings.mode === 'place' && game.status === 'playing' && !outcome ? game.flips.at(-1)! : null;
  const heldHidden = held !== null && game.paused && limit !== null;
  const hint = held !== null && session.feedback.now.hint && settings.hint !== false && !heldHidden;
  const timed = Boolean(settings.timer) || limit !== null;
  const autoplayStopped = state === 'paused auto' || state === 'paused waiting';
  if (panel === 'why' && !explained.has(attempt)) explained.set(attempt, loopsOf(attempt.progress));
  return {
    ...outlook,
    ...session.feedback.now,
    settings,
    game,
    attemptId,
    deck,
    limit,
    revealed: sum(game.piles.map(({ faceUp }) => faceUp.length)),
    kings: game.piles[KINGS - 1].faceUp.length,
    result: outcome && { outcome, revealed: attempt.revealed, piles: attempt.pilesAt(game.seen) },
    over: attempt.over,
    running: (state === 'auto' && outlook.pace > 0) || state === 'waiting',
    waiting: state === 'waiting',
    autoplayStopped,
    timed,
    paused: autoplayStopped || (timed && game.paused && GAMES.isUnderWay(attempt.progress)),
    held,
    heldHidden,
    hint,
    pointed: !held || hint || game.autoplaying ? game.next : null,
    loops: panel === 'why' ? explained.get(attempt)! : null,
    panel: panel === 'why' ? null : panel,
    storageFault,
  };
}

export const isUnderWay = ({ game, result }: Situation): boolean => game.seen > 0 && !result;

/** The cards are a day's, and not a practice deal beside them. */
export const isDaysOwn = ({ daily }: Situation): boolean => daily?.practice === false;

/** A table with nothing under way offers the next day's deal, once that day has come. */
export const offersToday = ({ daily, game, result }: Situation): boolean =>
  Boolean(daily?.over) && (!game.seen || result !== null);

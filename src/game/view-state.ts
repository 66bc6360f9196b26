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
import { freeze, type GameSnapshot, type PileSnapshot, type Turn } from './events.js';
import { offersToday } from './facts.js';
import type { Cues } from './feedback.js';
import type { Panel } from './actions.js';
import { buttonsOf, toolbarOf, type Buttons, type Toolbar } from './offers.js';
import type { Series } from './series.js';
import type { Standing } from './standings.js';

/** Piles that wait for one another, each with its bottom card: the one that the pile before it needs. */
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

/** The facts from which the controls and the meaning of a tap follow. */
export interface Situation extends Cues {
  /** Cards a second: what Slower and Faster change, and what autoplay makes of it at this card. */
  speed: number;
  pace: number;
  /** What is wrong with `deck`. */
  deckFault?: string;
  stats?: Required<Stats>;
  daily?: DayView;
  match?: MatchView;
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
  /** How the game that was on the table before ended, if it did. */
  previous: TurnResult | null;
  /** The player has seen the next card before, in this attempt or an earlier one. */
  foreseen: boolean;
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

/** All that the views draw. It is frozen, and stays the same object for as long as it holds the same. */
export interface ViewState extends Situation {
  /** Our own buttons, and what a host's may offer. */
  offers: Buttons;
  toolbar: Toolbar;
  /** What a tap on the board does now. With null it is only answered. */
  tap: 'flip' | 'place' | 'pick' | 'pause' | 'resume' | 'today' | 'close' | null;
}

/** Longest first. Watch's swap broke the loop that it was made in. */
function loopsOf(progress: Progress): Loop[] {
  const cards = cardsOf(progress);
  return explain(cards)
    .loops.filter((loop) => !loop.includes(progress.swap!))
    .sort((a, b) => b.length - a.length)
    .map((loop) => loop.map((pile) => ({ pile, card: cards[pile - 1] })).reverse());
}

/** One object for each attempt, so that a view can tell that Why? has stayed open. */
const explained = new WeakMap<Attempt, Loop[]>();

function situationOf(series: Series): Situation {
  const { session, dealer, speed, pace } = series;
  const { settings, attemptId, attempt, snapshot: game, state, panel } = session;
  const { outcome, limit, deck } = attempt.progress;
  const held = settings.mode === 'place' && game.status === 'playing' && !outcome ? game.flips.at(-1)! : null;
  const heldHidden = held !== null && game.paused && limit !== null;
  const hint = held !== null && session.feedback.now.hint && settings.hint !== false && !heldHidden;
  const timed = Boolean(settings.timer) || limit !== null;
  const autoplayStopped = state === 'paused auto' || state === 'paused waiting';
  if (panel === 'why' && !explained.has(attempt)) explained.set(attempt, loopsOf(attempt.progress));
  return {
    ...series.describe(),
    ...session.feedback.now,
    speed,
    pace,
    settings,
    game,
    attemptId,
    deck,
    limit,
    revealed: sum(game.piles.map(({ faceUp }) => faceUp.length)),
    kings: game.piles[KINGS - 1].faceUp.length,
    result: outcome && { outcome, revealed: attempt.revealed, piles: attempt.pilesAt(game.seen) },
    previous: session.previous,
    foreseen: outcome !== null || Math.max(session.seenBefore, game.seen) > game.flips.length,
    over: attempt.over,
    running: (state === 'auto' && pace > 0) || state === 'waiting',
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
    storageFault: dealer.records.fault,
  };
}

function tapOf(situation: Situation, { main }: Buttons): ViewState['tap'] {
  const { settings, game, running, paused, over, held, loops, hold } = situation;
  if (settings.readonly) return null;
  if (loops) return 'close';
  if (running) return 'pause';
  if (offersToday(situation) && !main && !hold) return 'today';
  if (paused) return 'resume';
  if (over) return null;
  return held ? 'place' : game.status === 'choosing' ? 'pick' : 'flip';
}

export function viewOf(series: Series): ViewState {
  const situation = situationOf(series);
  const toolbar = toolbarOf(situation);
  const offers = buttonsOf(situation, toolbar);
  return freeze({ ...situation, offers, toolbar, tap: tapOf(situation, offers) });
}

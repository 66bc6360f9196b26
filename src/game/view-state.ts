import { KINGS } from '../engine/cards.js';
import { explain } from '../engine/explain.js';
import { sum } from '../engine/numbers.js';
import type { Flip } from '../engine/play.js';
import type { Settings } from '../settings/schema.js';
import { cardsOf, type Progress } from '../storage/game-record.js';
import type { TurnResult } from '../storage/match-record.js';
import type { StorageFault } from '../storage/records.js';
import type { Stats } from '../storage/stats.js';
import type { PileSnapshot } from './attempt.js';
import type { GameEvents, Turn } from './events.js';
import { freeze } from './freeze.js';
import { offersOf, type Offers } from './offers.js';
import type { Session } from './session.js';
import type { GameSnapshot } from './snapshot.js';
import type { Standing } from './standings.js';

export type Panel = 'more' | 'help' | 'stats' | 'share' | 'why' | 'restart' | 'new' | 'unsaved' | 'scores';
export type Mistake = GameEvents['clock-mistake'];
/** Something to say in passing. Each occasion has an object of its own. */
export interface Notice {
  about: 'mistake' | 'copied' | 'speed';
}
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
  over: boolean;
}

/** What lies beyond the game on the table. */
export interface Outlook {
  /** Autoplay is about to go on with another game. */
  waiting: boolean;
  /** A pause has stopped autoplay. */
  autoplayStopped: boolean;
  storageFault: StorageFault | null;
  /** What is wrong with `deck`. */
  deckFault?: string;
  /** Only while their panel is open. */
  stats?: Stats;
  /** For the day's game: when the next one comes, in milliseconds since 1970, and whether it has. */
  daily?: { ends: number; over: boolean };
  match?: MatchView;
}

/** The facts from which the controls and the meaning of a tap follow. */
export interface Situation extends Outlook {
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
  /** Something is waiting to be resumed: autoplay, a timer on show, or a card to place. */
  paused: boolean;
  /** In place mode, the latest card waits until the player takes it to its pile. */
  held: Flip | null;
  /** A pause in a race gives no time to think. */
  heldHidden: boolean;
  /** The held card's pile is being pointed out. */
  hint: boolean;
  /** The pile to point out. With a card held that would be the answer, so it waits for the hint. */
  pointed: number | null;
  mistake: Mistake | null;
  notice: Notice | null;
  loops: Loop[] | null;
  panel: Panel | null;
}

/** All that the views draw. It is frozen, and every change makes a new one. */
export interface ViewState extends Situation {
  offers: Offers;
  /** What a tap on the board does now. */
  tap: 'flip' | 'pick' | 'pause' | 'resume' | 'today' | 'close' | null;
}

/** Longest first. Watch's swap broke the loop that it was made in. */
export function loopsOf(progress: Progress): Loop[] {
  const cards = cardsOf(progress);
  return explain(cards)
    .loops.filter((loop) => !loop.includes(progress.swap!))
    .sort((a, b) => b.length - a.length)
    .map((loop) => loop.map((pile) => ({ pile, card: cards[pile - 1] })));
}

function situationOf(session: Session, outlook: Outlook): Situation {
  const { settings, attemptId, mistake, notice, loops, panel } = session;
  const { snapshot: game, attempt } = session.game;
  const { outcome, limit, deck } = attempt.progress;
  const placing = settings.mode === 'place';
  const held = placing && game.status === 'playing' && !outcome ? game.flips.at(-1)! : null;
  const heldHidden = held !== null && game.paused && limit !== null;
  const hint = held !== null && session.game.hint && !heldHidden;
  const timeStands = game.paused && game.seen > 0 && !outcome;
  return {
    ...outlook,
    settings,
    game,
    attemptId,
    deck,
    limit,
    revealed: sum(game.piles.map(({ faceUp }) => faceUp.length)),
    kings: game.piles[KINGS - 1].faceUp.length,
    result: outcome && { outcome, revealed: attempt.revealed, piles: attempt.pilesAt(game.seen) },
    over: attempt.over,
    running: game.autoplaying || outlook.waiting,
    paused: outlook.autoplayStopped || (timeStands && (placing || Boolean(settings.timer) || limit !== null)),
    held,
    heldHidden,
    hint,
    pointed: !held || hint || game.autoplaying ? game.next : null,
    mistake,
    notice,
    loops,
    panel,
  };
}

/** A table with nothing under way offers the next day's deal, once that day has come. */
export const offersToday = ({ daily, game, result }: Situation): boolean =>
  Boolean(daily?.over) && (!game.seen || result !== null);

function tapOf(situation: Situation, { main }: Offers): ViewState['tap'] {
  const { settings, game, running, paused, over, held, loops } = situation;
  if (settings.readonly) return null;
  if (loops) return 'close';
  if (running) return 'pause';
  if (offersToday(situation) && !main) return 'today';
  if (paused) return 'resume';
  if (over) return null;
  return held || game.status === 'choosing' ? 'pick' : 'flip';
}

export function viewOf(session: Session, outlook: Outlook): ViewState {
  const situation = situationOf(session, outlook);
  const offers = offersOf(situation, offersToday(situation));
  return freeze({ ...situation, offers, tap: tapOf(situation, offers) });
}

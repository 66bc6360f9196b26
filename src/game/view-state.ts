// All that the views draw, as types.
import type { Flip } from '../engine/play.js';
import type { Settings } from '../settings/schema.js';
import type { TurnResult } from '../engine/match-progress.js';
import type { StorageFault } from '../storage/records.js';
import type { Stats } from '../storage/history.js';
import type { Buttons, Panel, Toolbar } from './buttons.js';
import type { GameEvents, GameSnapshot, PileSnapshot, Turn } from './events.js';
import type { Standing } from './standings.js';

export type Mistake = GameEvents['clock-mistake'];
/**
 * Something to show in passing. A `nudge` answers a tap that cannot act, and `wait` one that came too soon.
 * `again` is only for the ear: a harmless key has cut a screen reader off.
 */
export interface Notice {
  about: 'mistake' | 'copied' | 'speed' | 'start' | 'nudge' | 'wait' | 'again';
  /** Each occasion has its own. */
  id: number;
}

export interface UiValues {
  /** The latest wrong pick. */
  mistake: Mistake | null;
  notice: Notice | null;
  /** At Watch's choice, the pile that is picked and not yet confirmed. */
  picked: number | null;
  /** How often the player has picked. Each time, Swap has to be seen anew. */
  picks: number;
  /** A typed 1 is waiting for a second digit. */
  digit: boolean;
  /** The pile of the card in hand should be pointed out. */
  hint: boolean;
  /** While an ending is being shown, the milliseconds that this takes in all. Otherwise 0. */
  hold: number;
}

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
  /** It is over, and another match of this page is under way. */
  anotherLeft: boolean;
}

export interface DayView {
  date: string;
  /** For today's game: when the next one comes, in milliseconds since 1970. */
  ends: number | null;
  /** The day has passed, and `daily` has a newer one. */
  over: boolean;
  /** The cards on the table are not the day's own. */
  practice: boolean;
  /** They are the day's own, and a practice deal waits half played. */
  practiceLeft: boolean;
  /** Yesterday's game was left half played. */
  unfinished: boolean;
}

/** All from which the controls and the meaning of a tap follow. */
export interface Situation extends UiValues {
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
  /** How the attempt ended, wherever the cursor is. Of a day played elsewhere, the score alone may be known. */
  result: (TurnResult & { piles: PileSnapshot[]; isScoreAlone: boolean }) | null;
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

import type { CommonSettings } from '../settings/schema.js';
import type { Dealt } from '../storage/saved-games.js';
import type { Turn } from './events.js';
import type { Dealer } from './dealer.js';
import type { Session } from './session.js';
import type { Situation } from './view-state.js';

/** One game after another: `Solo` or `Match`. `S` is its settings, and `P` is all that there is to store of it. */
export interface Series<S extends CommonSettings = CommonSettings, P extends Dealt = Dealt> {
  readonly session: Session;
  readonly dealer: Dealer<S, P>;
  /** What it adds to the view state. */
  describe(): Partial<Situation>;

  // How it is played.
  /** Cards a second: what Slower and Faster change, and what autoplay makes of it. At 0 it waits for the player. */
  readonly speed: number;
  readonly pace: number;
  /** How long autoplay shows a result before the next game; `NEVER` if it stops there. */
  readonly interval: number;
  play(): void;
  finish(): void;
  /** Deals another game, or begins another match. */
  dealAnother(seed: string | null): void;
  /** Deals autoplay's next game, and announces it. */
  dealNext(waited: boolean): void;
  /** The game on the table has ended. Returns how many milliseconds longer than usual that is to be shown. */
  ended(): number;

  // How it is dealt and stored.
  /** What is on the table, but for its serial. */
  readonly current: P;
  configure(settings: S): void;
  needsDeal(before: S, after: S): boolean;
  /** The untouched deal that the settings ask for, having been `before`. */
  fresh(before?: S): P;
  /** Whether the settings that dealt `fresh` could have led to `progress`. */
  fits(progress: P, fresh: P): boolean;
  lay(progress: P, resumed: boolean): void;

  // Of a solo game.
  /** Of a day's game: the date now. */
  readonly today?: string;
  /** Counts what was played, if it has ended; or if it is `givenUp`, and cannot come back. */
  count?(progress: P, givenUp: boolean): void;
  /** After any change: sets its own timers. */
  settle?(): void;
  toDay?(): void;
  toYesterday?(): void;
  toPractice?(): void;
  eraseStats?(): void;

  // Of a match.
  readonly turn?: Turn;
  playTurn?(): void;
  nextTurn?(): void;
  rename?(player: number, name: string): void;
  /** What a `stored` deal that nobody has begun takes from the `fresh` one. */
  renew?(stored: P, fresh: P): P;
}

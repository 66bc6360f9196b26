import type { CommonSettings } from '../settings/schema.js';
import type { Keeper } from './keeper.js';
import type { Session } from './session.js';
import type { Outlook } from './situation.js';

type Calls = 'sync' | 'choose' | 'keep' | 'catchUp' | 'mend' | 'save' | 'restore';

/** One game after another: what the runner and the input need of a solo game and of a match. */
export interface Series<S extends CommonSettings = CommonSettings> {
  readonly session: Session;
  readonly keeper: Pick<Keeper<S>, 'store' | 'settings' | 'records' | Calls>;
  readonly outlook: Outlook;
  play(): void;
  finish(): void;
  /** Deals another game, or begins another match. */
  dealAnother(seed: string | null): void;
  /** After any change: sets its own timers. */
  settle?(): void;

  // Of a solo game.
  toDay?(): void;
  toYesterday?(): void;
  toPractice?(): void;
  eraseStats?(): void;

  // Of a match.
  playTurn?(): void;
  nextTurn?(): void;
  rename?(player: number, name: string): void;
}

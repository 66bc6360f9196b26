import { limitOf, type Settings } from '../settings/schema.js';
import type { Progress } from '../storage/game-record.js';
import { Attempt } from './attempt.js';
import type { Emit } from './events.js';
import { Game, type GameHost } from './game.js';
import {
  loopsOf,
  viewOf,
  type Loop,
  type Mistake,
  type Notice,
  type Outlook,
  type Panel,
  type ViewState,
} from './view-state.js';

/** Panels that would mislead once the game that they were opened for has gone. */
const ABOUT_THE_GAME: (Panel | null)[] = ['restart', 'new', 'share', 'why'];

/** The game on the table, and what is on show with it. A `Series` says which game that is. */
export class Session implements GameHost {
  settings!: Settings;
  game!: Game;
  attemptId = 0;
  panel: Panel | null = null;
  /** What Why? is drawing. */
  loops: Loop[] | null = null;
  /** The latest wrong pick since the cursor last moved. */
  mistake: Mistake | null = null;
  notice: Notice | null = null;
  readonly #emit: Emit;

  constructor(
    emit: Emit,
    readonly now: () => number,
    readonly ended: (byAutoplay: boolean) => void,
  ) {
    this.#emit = emit;
  }

  readonly emit: Emit = (type, detail) => {
    if (type === 'clock-mistake') {
      this.mistake = detail as Mistake;
      this.notice = { about: 'mistake' };
    } else if (type === 'clock-flip' || type === 'clock-seek') this.#moveOn();
    this.#emit(type, detail);
  };

  /** Takes up the settings that do not call for another deal. */
  configure(settings: Settings): void {
    const before = this.settings as Settings | undefined;
    this.settings = settings;
    if (!before) return;
    if (settings.speed !== before.speed) this.game.changePace();
    if (settings.timer !== before.timer) this.game.attempt.changeLimit(limitOf(settings));
  }

  open(progress: Progress, paused: boolean): void {
    const attempt = new Attempt(progress, this.now);
    attempt.changeLimit(limitOf(this.settings));
    this.game = new Game(attempt, this);
    this.game.paused = paused;
    this.attemptId++;
    this.#moveOn();
    if (ABOUT_THE_GAME.includes(this.panel)) this.panel = null;
  }

  /** Draws the reason for a loss. Any other game has none. */
  explain(): void {
    const { status, progress } = this.game.attempt;
    this.loops = status === 'lost' ? loopsOf(progress) : null;
  }

  view(outlook: Outlook): ViewState {
    return viewOf(this, outlook);
  }

  #moveOn(): void {
    this.mistake = this.notice = this.loops = null;
    if (this.panel === 'why') this.panel = null;
  }
}

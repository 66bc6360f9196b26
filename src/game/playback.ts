import type { Flip } from '../engine/play.js';
import type { Settings } from '../settings/schema.js';
import type { Progress } from '../storage/game-record.js';
import type { Emit } from './events.js';
import type { Game } from './game.js';
import { NEVER, Scheduler } from './scheduler.js';

import { Session } from './session.js';
import type { Panel } from './view-state.js';
import type { Surroundings, World } from './world.js';

/** Drives a session: starts, pauses and resumes it, also in the wait between one game and the next. */
export abstract class Playback {
  readonly world: World;
  readonly scheduler: Scheduler;
  readonly session: Session;
  /** The snapshot has changed since a listener was last told. */
  changed = false;
  /** When the game last ended with no move by anyone. */
  endedByItselfAt = -Infinity;
  /** A pause has stopped autoplay. */
  protected autoplayStopped = false;
  /** Play began by itself, and nobody has taken part. */
  protected unattended = false;
  readonly #emit: Emit;
  #nextDue = NEVER;
  #resumesOnClose = false;
  /** What has changed, until `announce` tells of it. */
  #news: { deal?: { resumed: boolean }; autoplay?: boolean } = {};

  constructor({ world, emit, alarm }: Surroundings) {
    this.world = world;
    this.#emit = emit;
    this.scheduler = new Scheduler(world, alarm);
    this.session = new Session(this.emit, this.scheduler.now, (byAutoplay) => this.ended(byAutoplay));
  }

  readonly emit: Emit = (type, detail) => {
    this.changed ||= type !== 'clock-error';
    this.#emit(type, detail);
  };

  /** Whether somebody has played in what is on the table. */
  protected abstract get begun(): boolean;
  /** Whether autoplay has another game to go on to. */
  protected abstract get continues(): boolean;
  /** Deals that game, and announces it. */
  protected abstract dealNext(): void;
  protected abstract ended(byAutoplay: boolean): void;
  /** Called just before `clock-deal`. */
  protected announceDeal?(): void;

  get game(): Game {
    return this.session.game;
  }

  /** Autoplay is about to go on with another game. */
  protected get waiting(): boolean {
    return this.#nextDue < NEVER;
  }

  /** When `wake` next has something to do. */
  protected get due(): number {
    return Math.min(this.game.due, this.#nextDue);
  }

  /** Tells of a deal, and starts or stops autoplay, as the settings asked. */
  announce(): void {
    const { deal, autoplay } = this.#news;
    this.#news = {};
    if (deal) {
      this.announceDeal?.();
      const { seed } = this.game.attempt.progress;
      this.emit('clock-deal', { seed, variant: this.session.settings.variant, ...deal });
    }
    if (autoplay) {
      this.unattended ||= !this.begun;
      this.start();
    } else if (autoplay === false) {
      if (this.game.autoplaying || this.waiting) this.pause();
      this.autoplayStopped = false;
    }
  }

  /** After any change: sets the alarm for the next step. */
  settle(): void {
    this.scheduler.wakeAt(this.due);
  }

  wake(): void {
    if (this.scheduler.now() >= this.#nextDue) this.playNext();
    else this.#byItself((game) => game.wake());
  }

  checkDeadline(): void {
    this.#byItself((game) => game.checkDeadline());
  }

  flip(): Flip | null {
    return this.#attended().flip();
  }

  place(pile: number): Flip | null {
    return this.#attended().place(pile);
  }

  finish(): void {
    this.#attended().finish();
  }

  seek(index: number): void {
    if (this.waiting) this.pause();
    this.game.seek(index);
    if (!Number.isNaN(index)) this.autoplayStopped = false;
  }

  play(): void {
    this.unattended = false;
    this.start();
  }

  /** Returns whether anything was running. */
  pause(): boolean {
    const { game, waiting } = this;
    const running = waiting || game.autoplaying;
    const timed = game.attempt.stopwatch.running;
    this.autoplayStopped ||= running;
    this.#resumesOnClose = false;
    this.#nextDue = NEVER;
    if (waiting) this.pauseWait();
    else game.pause();
    return running || timed;
  }

  resume(): void {
    if (this.autoplayStopped) this.start();
    else if (this.game.paused) this.game.resume();
  }

  /** Opens a panel, or Why?, which pauses. Closing the last of them goes on with what that paused. */
  show(panel: Panel | null, why = this.session.loops !== null): void {
    const { session } = this;
    const resumes = this.#resumesOnClose;
    session.panel = panel;
    if (!why) session.loops = null;
    else if (!session.loops) session.explain();
    const open = Boolean(panel ?? session.loops);
    this.#resumesOnClose = open && (this.pause() || resumes);
    if (!open && resumes) this.resume();
  }

  protected configure(settings: Settings): void {
    const { session } = this;
    const before = session.settings as Settings | undefined;
    const limit = before && this.game.attempt.progress.limit;
    session.configure(settings);
    if (!before) return;
    if (settings.autoplay !== before.autoplay) this.#news.autoplay = settings.autoplay;
    if (!this.continues) this.#nextDue = NEVER;
    this.changed ||= settings.variant !== before.variant || limit !== this.game.attempt.progress.limit;
  }

  protected open(progress: Progress, resumed: boolean, paused: boolean, autoplay: boolean): void {
    this.session.open(progress, paused);
    this.#nextDue = NEVER;
    this.autoplayStopped = this.#resumesOnClose = false;
    this.unattended = autoplay;
    this.#news = { deal: { resumed }, autoplay };
  }

  protected start(): void {
    const { game, autoplayStopped } = this;
    this.autoplayStopped = false;
    if (!game.attempt.over) game.play();
    else if (this.continues && !this.waiting) {
      if (autoplayStopped) this.emit('clock-resume', {});
      this.playNext();
    }
  }

  /** Shows the result for a while, and then goes on. */
  protected wait(milliseconds: number): void {
    this.#nextDue = this.scheduler.now() + milliseconds;
  }

  protected pauseWait(): void {
    this.game.pause(true);
  }

  protected playNext(): void {
    this.dealNext();
    this.game.play();
  }

  #byItself(step: (game: Game) => void): void {
    const { game } = this;
    const wasOver = game.attempt.over;
    step(game);
    if (game.attempt.over && !wasOver) this.endedByItselfAt = this.world.now();
  }

  /** The game, for a move that somebody makes in it. */
  #attended(): Game {
    if (!this.game.attempt.over) this.unattended = this.autoplayStopped = false;
    return this.game;
  }
}

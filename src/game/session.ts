import type { Flip } from '../engine/play.js';
import { limitOf, type Settings } from '../settings/schema.js';
import { isUnderWay, type Progress } from '../engine/progress.js';
import type { TurnResult } from '../engine/match-progress.js';
import { Attempt } from './attempt.js';
import type { Emit, GameSnapshot, Turn } from './events.js';
import { UiState } from './ui-state.js';
import type { Panel } from './buttons.js';
import { NEVER, Scheduler } from './scheduler.js';
import { Transport, type Change, type State } from './transport.js';
import type { Services } from './world.js';

/** What a session asks of the solo game or the match that it belongs to. */
export interface SessionOwner {
  /** Autoplay's cards a second, at this card. At 0 it waits for the player. */
  readonly pace: number;
  /** How long autoplay shows a result before the next game; `NEVER` if it stops there. */
  readonly interval: number;
  /** Of a day's game: the date now. */
  readonly today?: string;
  /** Of a match. */
  readonly turn?: Turn;
  /** Deals autoplay's next game, and announces it. */
  dealNext(waited: boolean): void;
  /** The game on the table has ended. Returns how many milliseconds longer than usual that is to be shown. */
  ended(): number;
}

/** These would mislead once the game that they were opened for has gone. */
const OUTLAST_A_DEAL: (Panel | null)[] = ['help', 'stats', 'scores', 'unsaved'];

/** The game on the table, the open panel, and the transport. */
export class Session {
  readonly scheduler: Scheduler;
  readonly ui: UiState;
  /** How the game that was on the table before ended, if it did. */
  previous: TurnResult | null = null;
  readonly #owner: SessionOwner;
  readonly emit: Emit;
  readonly #transport: Transport;
  #settings!: Settings;
  #attempt!: Attempt;
  #attemptId = 0;
  /** The furthest flip as the game came to this table. */
  #seenAtDeal = 0;
  #seenBefore = 0;
  #panel: Panel | null = null;
  /** What has changed, until `announce` tells of it. */
  #news: { resumed?: boolean; autoplay?: boolean } = {};

  constructor(owner: SessionOwner, services: Services) {
    this.#owner = owner;
    this.emit = services.emit;
    this.#transport = new Transport(services.emit);
    this.scheduler = new Scheduler(services.world, () => services.ring());
    this.ui = new UiState(this.scheduler);
  }

  get settings(): Settings {
    return this.#settings;
  }

  get attempt(): Attempt {
    return this.#attempt;
  }

  /** One number for as long as an attempt lasts. */
  get attemptId(): number {
    return this.#attemptId;
  }

  /** How many of these cards the player has seen in earlier attempts: a restart forgets that, but they do not. */
  get seenBefore(): number {
    return this.#seenBefore;
  }

  get panel(): Panel | null {
    return this.#panel;
  }

  get state(): State {
    return this.#transport.state;
  }

  get attended(): boolean {
    return this.#transport.attended;
  }

  get snapshot(): Required<GameSnapshot> {
    return this.attempt.snapshot(this.state === 'auto', this.#paused);
  }

  /** Between turns it is the match that is paused, and not the game. */
  get #paused(): boolean {
    return this.#transport.paused && !(this.attempt.over && this.#owner.turn);
  }

  /** Takes up the settings that do not call for another deal. */
  configure(settings: Settings): void {
    const before = this.#settings as Settings | undefined;
    this.#settings = settings;
    if (!before) return;
    if (settings.autoplay !== before.autoplay) this.#news.autoplay = settings.autoplay;
    // A new wait applies at once, however long the old one was.
    if (settings.speed !== before.speed) this.scheduler.clear('flip');
    if (settings.hint !== before.hint) this.scheduler.clear('hint');
    if (settings.timer !== before.timer) this.attempt.changeLimit(limitOf(settings));
  }

  /** Puts a game on the table. It fires nothing until `announce`. */
  open(progress: Progress, { resumed = false, paused = false, autoplay = false } = {}): void {
    const left = (this.#attempt as Attempt | undefined)?.progress;
    this.previous = left?.outcome ? { outcome: left.outcome, revealed: this.#attempt.revealed } : null;
    const again = left?.seed === progress.seed;
    this.#seenBefore = again ? Math.max(this.#seenBefore, left.outcome ? Infinity : left.seen) : 0;
    this.#attempt = new Attempt(progress, this.scheduler.now, this.emit, () => this.#settings);
    this.attempt.changeLimit(limitOf(this.#settings));
    this.#attemptId++;
    this.#seenAtDeal = progress.seen;
    this.#transport.reset(paused && !autoplay);
    this.#transport.attended = !autoplay;
    this.#news = { resumed, autoplay };
    this.scheduler.clear();
    this.ui.clear();
    if (!OUTLAST_A_DEAL.includes(this.#panel)) this.#panel = null;
  }

  /** The game that was on the table before was somebody else's, or has been erased. */
  forgetLastGame(): void {
    this.previous = null;
    this.#seenBefore = 0;
  }

  /** Tells of a deal, and starts or stops autoplay, as the settings asked. */
  announce(): void {
    const { resumed, autoplay } = this.#news;
    this.#news = {};
    if (resumed !== undefined) {
      const { turn } = this.#owner;
      if (turn) this.emit('clock-turn', turn);
      const { progress, day } = this.attempt;
      this.emit('clock-deal', { seed: progress.seed, day, variant: this.#settings.variant, resumed });
    }
    if (autoplay) {
      this.#transport.attended &&= this.attempt.progress.seen > this.#seenAtDeal;
      this.#start();
    } else if (autoplay === false) this.#stopAutoplay();
  }

  flip(): Flip | null {
    return this.#attend() ? this.#turn(false) : null;
  }

  place(pile: number): Flip | null {
    const { attempt } = this;
    if (!this.#attend()) return null;
    if (attempt.status === 'choosing' ? attempt.choices.includes(pile) : pile === attempt.next)
      return this.#turn(false, pile);
    if (attempt.progress.outcome) return null;
    const mistake = { pile: Number.isFinite(pile) ? pile : null, expected: attempt.next };
    this.ui.set({ mistake, hint: true });
    this.ui.notify('mistake');
    this.#move((attempt) => attempt.mistake(mistake.pile));
    return null;
  }

  finish(): void {
    if (!this.#attend()) return;
    this.#apply('finish');
    while (!this.attempt.over) this.#turn(true);
  }

  seek(target: number): void {
    const { progress } = this.attempt;
    const index = Math.max(0, Math.min(Math.trunc(target), progress.seen));
    if (Number.isNaN(index)) return;
    this.#stopAutoplay();
    if (index === progress.cursor) return;
    this.ui.clear();
    if (this.#panel === 'why') this.#panel = null;
    this.attempt.seek(index);
  }

  play(): void {
    this.#transport.attended = true;
    this.#start();
  }

  pause(): void {
    this.#apply('pause');
  }

  resume(): void {
    const between = this.state === 'paused waiting';
    if (between || this.#paused) this.#apply('resume');
    if (between) this.#playNext(false);
  }

  /** Opens a panel, which pauses. With null it closes, and goes on with what that paused. */
  show(panel: Panel | null): void {
    if (panel === 'why' && this.attempt.status !== 'lost') return;
    this.#panel = panel;
    if (panel) this.#apply('cover');
    else if (this.#transport.covered) this.resume();
  }

  checkDeadline(): void {
    if (!this.attempt.progress.outcome) this.#move((attempt) => attempt.checkDeadline());
  }

  /** After any change. The clock and the timers follow from the transport, so none outlives a pause. */
  settle(): void {
    const { scheduler, ui, attempt } = this;
    const { interval } = this.#owner;
    const { mode, hint } = this.#settings;
    const underWay = isUnderWay(attempt.progress);
    if (this.state === 'hand' ? !underWay : this.state === 'waiting' && interval === NEVER)
      this.#apply('stop');
    const { state } = this;
    const timed = underWay && (state === 'hand' || state === 'auto');
    attempt.stopwatch.running = timed;
    const hints = timed && mode === 'place' && hint !== false && !ui.now.hint;
    scheduler.set('tick', attempt.untilTick, () => attempt.tick());
    scheduler.keep('hint', hints ? hint * 1000 : NEVER, () => ui.set({ hint: true }));
    scheduler.keep('next', state === 'waiting' ? interval : NEVER, () => this.#playNext(true));
    this.#scheduleFlip(0);
  }

  /** A late flip shortens the next wait, to keep the pace; but by half at most, so there is no burst. */
  #scheduleFlip(late: number): void {
    const beat = this.state === 'auto' ? 1000 / this.#owner.pace : NEVER;
    this.scheduler.keep('flip', beat - Math.min(late, beat / 2), (late) => {
      this.#turn(true);
      this.#scheduleFlip(late);
    });
  }

  /** Nothing runs behind a panel, because whatever runs closes it. */
  #apply(change: Change): void {
    this.#transport.apply(change);
    if (this.state !== 'idle' && !this.#transport.paused) this.#panel = null;
  }

  /** Somebody makes a move. False if the game has none left. */
  #attend(): boolean {
    if (this.attempt.over) return false;
    this.#transport.attended = true;
    this.#apply('takeOver');
    return true;
  }

  #turn(assisted: boolean, pick?: number): Flip {
    // Told first, so that the flip's events are those of a game that runs.
    this.#apply('flip');
    this.ui.clear();
    // After a flip by hand, autoplay waits a whole beat.
    this.scheduler.clear('flip');
    return this.#move((attempt) => attempt.turn(assisted, this.#owner.today, pick));
  }

  /** Makes a move that may end the game, or a review of it. */
  #move<Result>(move: (attempt: Attempt) => Result): Result {
    const { attempt } = this;
    const reviewing = attempt.progress.outcome !== null;
    const result = move(attempt);
    if (!attempt.over) return result;
    // Time may run out just as these fall due.
    this.scheduler.clear('flip', 'hint');
    this.ui.holdEnding(attempt.status === 'won', reviewing ? 0 : this.#owner.ended());
    this.#apply(this.#owner.interval < NEVER ? 'wait' : 'stop');
    return result;
  }

  #start(): void {
    if (!this.attempt.over) this.#apply('play');
    else if (this.state === 'paused waiting') this.resume();
    else if (this.state !== 'waiting') this.#playNext(false);
  }

  #stopAutoplay(): void {
    if (this.state === 'auto' || this.state === 'waiting') this.pause();
    this.#apply('takeOver');
  }

  #playNext(waited: boolean): void {
    const owner = this.#owner;
    if (owner.interval === NEVER) return;
    // A match is one thing from turn to turn. A loop's next game is nobody's.
    const attended = this.attended && Boolean(owner.turn);
    owner.dealNext(waited);
    this.#transport.attended = attended;
    if (!this.attempt.over) this.#apply('play');
  }
}

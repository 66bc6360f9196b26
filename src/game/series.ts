import type { CommonSettings, Settings } from '../settings/schema.js';
import type { SettingStore } from '../settings/store.js';
import { readBackup, type SavedRecord } from '../storage/backup.js';
import { keepChoice, takeUpChoices, type Choosable } from '../storage/choices.js';
import { demand } from '../storage/fields.js';
import type { Records } from '../storage/records.js';
import type { Dealt, ProgressType } from '../storage/saved-progress.js';
import { Autosave } from './autosave.js';
import { Playback } from './playback.js';
import type { Outlook, ViewState } from './view-state.js';
import type { Surroundings } from './world.js';

/**
 * One game after another, as the settings ask and as storage remembers: what a solo game and a match share.
 * `P` is all that there is to store of it.
 */
export abstract class Series<
  S extends CommonSettings = CommonSettings,
  P extends Dealt = Dealt,
> extends Playback {
  settings!: S;
  readonly store: SettingStore<S>;
  readonly #type: ProgressType<P>;
  readonly #unnamed: Autosave<P>;
  #autosave: Autosave<P>;
  #serial = 0;

  constructor(store: SettingStore<S>, type: ProgressType<P>, surroundings: Surroundings) {
    super(surroundings);
    this.store = store;
    this.#type = type;
    this.#autosave = this.#unnamed = new Autosave(false, type, this.world, this.emit);
  }

  /** What is on the table, but for its serial. */
  protected abstract get current(): P;
  protected abstract get sessionSettings(): Settings;
  protected abstract get outlook(): Partial<Outlook>;
  /** Whether what is played is for keeping. */
  protected abstract get keeps(): boolean;
  protected abstract needsDeal(before: S, after: S): boolean;
  /** The untouched deal that the settings ask for, having been `before`. */
  protected abstract dealFresh(before?: S): P;
  /** Whether the settings that dealt `fresh` could have led to `progress`. */
  protected abstract fits(progress: P, fresh: P): boolean;
  /** Puts it on the table. */
  protected abstract lay(progress: P, resumed: boolean): void;
  /** The game on the table is being given up. */
  protected leave?(): void;
  /** The records of another name are in use: with `first`, there was none before. */
  protected renamed?(first: boolean): void;
  /** Checks the rest of a record, and returns what takes it up. */
  protected readRest?(record: SavedRecord): () => void;
  /** Deals another game, or begins another match. */
  abstract dealAnother(seed: string | null): void;
  abstract save(): SavedRecord;

  get view(): ViewState {
    const { waiting, autoplayStopped } = this;
    return this.session.view({ waiting, autoplayStopped, storageFault: this.records.fault, ...this.outlook });
  }

  get records(): Records {
    return this.#autosave.records;
  }

  /** Takes up the latest settings, all at once. It announces nothing, so that it is safe for a mere read. */
  sync(): void {
    const before = this.settings as S | undefined;
    const asked = this.store.values;
    if (asked === before) return;
    const { persist } = asked;
    const renamed = persist !== before?.persist;
    const switched = renamed && Boolean(persist && before?.persist);
    const redeal = !before || switched || this.needsDeal(before, asked);
    if (before && (renamed || redeal)) this.#keep(true);
    if (before && redeal && !renamed) this.leave?.();
    if (renamed) {
      this.#autosave = persist ? new Autosave(persist, this.#type, this.world, this.emit) : this.#unnamed;
      this.renamed?.(Boolean(persist && !redeal));
    }
    takeUpChoices(this.records, this.store, renamed);
    this.settings = this.store.values;
    this.configure(this.sessionSettings);
    if (redeal) this.#deal(this.dealFresh(switched ? undefined : before));
    else if (renamed) this.#takeName();
  }

  /** The player's own speed or sound. */
  choose(name: Choosable, value: unknown): void {
    const store = this.store as SettingStore<CommonSettings>;
    store.choose(name, value);
    keepChoice(this.records, store, name);
    if (name === 'speed') this.session.notice = { about: name };
    this.changed = true;
    this.sync();
  }

  override settle(): void {
    super.settle();
    this.#keep(!this.scheduler.present || !this.game.attempt.stopwatch.running);
  }

  /** Deals again as the settings ask, as a new visit would. */
  dealAgain(): void {
    this.#keep(true);
    this.leave?.();
    this.#deal(this.dealFresh());
    this.announce();
  }

  /** Back before the player: takes up what other tabs have stored meanwhile. */
  catchUp(): void {
    const newer = this.keeps ? this.newer : undefined;
    if (newer && this.fits(newer, this.current)) this.#open(newer, true);
  }

  /** Another tab has written under some name. */
  mend(): void {
    if (this.settling && this.keeps) this.#autosave.saved.mend(this.#progress);
  }

  /** Takes what `save()` gave. A bad record is reported, and changes nothing. */
  restore(given: unknown): boolean {
    const { kind, read, resumes, isFinal } = this.#type;
    const fresh = this.dealFresh();
    let progress: P;
    let takeRest;
    try {
      const record = readBackup(kind, given);
      progress = read(record[kind]);
      demand(
        progress.dealtBy !== fresh.dealtBy || this.fits(progress, fresh),
        'It is not the deal that it names.',
      );
      takeRest = this.readRest?.(record);
    } catch (error) {
      const message = `The record is not accepted. ${(error as Error).message}`;
      this.emit('clock-error', { code: 'record', attribute: '', value: '', message });
      return false;
    }
    takeRest?.();
    if (progress.dealtBy === fresh.dealtBy && resumes(progress)) {
      const stored = this.#autosave.saved.find(fresh.dealtBy);
      if (stored && isFinal(stored)) this.#open(stored, true);
      else this.#supersede(progress, true);
      this.announce();
    }
    return true;
  }

  protected get settling(): boolean {
    return this.#autosave.settling;
  }

  /** What another tab has stored that outranks the table. */
  protected get newer(): P | undefined {
    return this.#autosave.saved.newerThan(this.#progress);
  }

  /** What a later visit would find. */
  protected get lasting(): P {
    const progress = this.#progress;
    const stored = this.#autosave.saved.find(progress.dealtBy);
    return stored && (!this.keeps || this.#type.isFinal(stored)) ? stored : (this.newer ?? progress);
  }

  /** Deals at the player's or the host's request, in place of the game on the table. */
  protected replace(progress: P): void {
    this.leave?.();
    this.#supersede(progress, false);
    this.announce();
  }

  protected stored(dealtBy: string): P | undefined {
    return this.settings.persist ? this.#autosave.saved.find(dealtBy) : undefined;
  }

  get #progress(): P {
    return { ...this.current, serial: this.#serial };
  }

  #resumable(fresh: P): P | undefined {
    const stored = this.stored(fresh.dealtBy);
    return stored && this.#type.resumes(stored) && this.fits(stored, fresh) ? stored : undefined;
  }

  #deal(fresh: P): void {
    const stored = this.#resumable(fresh);
    this.#open(
      stored ?? { ...fresh, serial: this.#autosave.saved.nextSerial(fresh.dealtBy) },
      Boolean(stored),
    );
  }

  /** A name may arrive late, after a log-in: whichever game has gone further goes on. */
  #takeName(): void {
    const { current, begun } = this;
    const { isAhead, isFinal } = this.#type;
    const stored = this.#resumable(current);
    if (stored && (!begun || isFinal(stored) || isAhead(stored, current))) return this.#open(stored, true);
    this.#serial = this.#autosave.saved.nextSerial(current.dealtBy);
    this.#follow(begun);
  }

  #supersede(progress: P, resumed: boolean): void {
    const serial = this.#autosave.saved.nextSerial(progress.dealtBy, this.#serial);
    this.#open({ ...progress, serial }, resumed, true);
  }

  #open(progress: P, resumed: boolean, asked = false): void {
    this.#serial = progress.serial;
    this.lay(progress, resumed);
    this.#follow(asked);
  }

  #follow(asked: boolean): void {
    this.#autosave.follow(this.#progress, this.game.attempt.elapsed, asked);
  }

  #keep(stopped: boolean): void {
    if (this.keeps) this.#autosave.keep(this.#progress, this.game.attempt.elapsed, stopped);
  }
}

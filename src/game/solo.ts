import type { Settings } from '../settings/schema.js';
import type { SettingStore } from '../settings/store.js';
import { readBackupStats, writeBackup, type SavedRecord } from '../storage/backup.js';
import { dealIdOf, freshProgress, GAMES, type Outcome, type Progress } from '../storage/game-record.js';
import { SavedStats } from '../storage/saved-stats.js';
import type { Stats } from '../storage/stats.js';
import { dayOf, dealGame, endOfDay, needsDeal, sourceChanged } from './dealer.js';
import { freeze } from './freeze.js';
import { NEVER } from './scheduler.js';
import { Series } from './series.js';
import type { Outlook } from './view-state.js';
import type { Surroundings } from './world.js';

/** How long `loop` shows a result, at any speed. */
const RESULT_TIME = 3000;

/** One player's games: their deals, the loop, the day's game and the statistics. */
export class Solo extends Series<Settings, Progress> {
  #stats!: SavedStats;
  /** When the day of a day's game ends, in milliseconds since 1970. */
  #dayEnds = NEVER;

  constructor(store: SettingStore<Settings>, surroundings: Surroundings) {
    super(store, GAMES, surroundings);
  }

  get stats(): Stats {
    const { played, won, streak, bestStreak, bestTime, lengths } = this.#stats.record;
    return freeze({ played, won, streak, bestStreak, bestTime, lengths });
  }

  undo(): void {
    this.seek(this.game.attempt.progress.cursor - 1);
  }

  restart(): void {
    const { progress } = this.game.attempt;
    // Before the first flip there is nothing to learn by restarting.
    const restarted = progress.restarted || progress.seen > 0 || progress.outcome !== null;
    this.replace({ ...freshProgress(progress), restarted });
  }

  dealAnother(seed: string | null): void {
    const today = this.world.today();
    // On a table left from another day, today's seed is how a host asks for the day's game.
    if (this.#dayIsOver && seed === dayOf(this.settings, today)) this.dealAgain();
    else this.replace(dealGame(this.settings, today, seed));
  }

  resetStats(): void {
    this.#stats.reset();
    this.records.eraseDamaged();
  }

  save(): SavedRecord {
    return writeBackup('game', this.lasting, this.#stats.record);
  }

  override mend(): void {
    super.mend();
    if (this.settling) this.#stats.mend();
  }

  override catchUp(): void {
    const { newer, current } = this;
    // The end of some other game is no news to this table.
    if (newer && (GAMES.resumes(newer) || dealIdOf(newer) === dealIdOf(current))) super.catchUp();
  }

  protected get current(): Progress {
    return this.game.attempt.record;
  }

  protected get sessionSettings(): Settings {
    return this.settings;
  }

  protected get outlook(): Partial<Outlook> {
    const { day, setAside } = this.game.attempt.progress;
    const over = this.#dayIsOver;
    return {
      deckFault: this.store.refusals.get('deck')?.reason,
      stats: this.session.panel === 'stats' ? this.stats : undefined,
      daily: over || (day && !setAside) ? { ends: this.#dayEnds, over } : undefined,
    };
  }

  protected get begun(): boolean {
    return this.keeps && this.game.attempt.progress.seen > 0;
  }

  /** Neither a game that plays itself nor another deal may take the place of the player's own, or the day's. */
  protected get keeps(): boolean {
    const { setAside, day } = this.game.attempt.progress;
    return !this.unattended && !(setAside && day);
  }

  protected get continues(): boolean {
    return this.settings.loop;
  }

  protected override get due(): number {
    const left = this.#dayEnds - this.world.today().getTime();
    return Math.min(super.due, left > 0 ? this.scheduler.now() + left : NEVER);
  }

  protected needsDeal(before: Settings, after: Settings): boolean {
    return needsDeal(before, after, this.game.attempt.progress.setAside);
  }

  protected dealFresh(before?: Settings): Progress {
    const setAside = before && this.game.attempt.progress.setAside && !sourceChanged(before, this.settings);
    const fresh = dealGame(this.settings, this.world.today(), setAside ? null : undefined);
    const stored = this.stored(fresh.dealtBy);
    return stored && dealIdOf(stored) === dealIdOf(fresh) ? { ...fresh, countedAs: stored.countedAs } : fresh;
  }

  protected fits(progress: Progress, fresh: Progress): boolean {
    const { deck, seed, daily } = this.settings;
    const anyCards = progress.setAside || fresh.setAside || !(deck ?? seed ?? daily);
    return (
      progress.watch === fresh.watch &&
      progress.day === fresh.day &&
      (anyCards || dealIdOf(progress) === dealIdOf(fresh))
    );
  }

  protected lay(progress: Progress, resumed: boolean): void {
    const { settings } = this;
    const { day, outcome } = progress;
    this.open(progress, resumed, resumed && !outcome && !settings.autoplay, settings.autoplay);
    this.#dayEnds = day ? endOfDay(settings, day, this.world.today().getTime()) : NEVER;
  }

  protected dealNext(): void {
    this.dealAnother(null);
    this.unattended = true;
  }

  protected ended(byAutoplay: boolean): void {
    this.#count(this.game.attempt.progress.outcome!);
    if (byAutoplay && this.settings.loop) this.wait(RESULT_TIME);
  }

  protected override leave(): void {
    const { limit, seen, outcome } = this.game.attempt.progress;
    if (limit !== null && seen && !outcome) this.#count('timeout');
  }

  protected override renamed(first: boolean): void {
    this.#stats = new SavedStats(this.records);
    const outcome = first && this.game.attempt.progress.outcome;
    if (outcome) this.#count(outcome);
  }

  protected override readRest(record: SavedRecord): () => void {
    const stats = readBackupStats(record.stats);
    return () => this.#stats.replace(stats);
  }

  get #dayIsOver(): boolean {
    return this.world.today().getTime() >= this.#dayEnds;
  }

  #count(outcome: Outcome): void {
    const { progress, revealed, elapsed } = this.game.attempt;
    const { countedAs, placed, assisted, restarted } = progress;
    const dealId = dealIdOf(progress);
    // A countdown left running in one window does not end the game that goes on in another.
    const elsewhere = outcome === 'timeout' ? this.newer : undefined;
    if (this.unattended || (elsewhere && dealIdOf(elsewhere) === dealId)) return;
    if (!this.settling) this.#stats.trust();
    const time = placed && !assisted && !restarted ? elapsed : null;
    this.#stats.count({ dealId, countedAs, outcome, revealed, time });
  }
}

import { dateOf, dayNumber } from '../engine/calendar.js';
import { VARIANTS } from '../engine/variants.js';
import { limitOf, type Settings } from '../settings/schema.js';
import type { SettingStore } from '../settings/store.js';
import { rulesOf } from '../storage/days.js';
import { freshProgress, isBegun, isDayGame, isUnderWay, type Progress } from '../engine/progress.js';
import { dealIdOf } from '../storage/game-record.js';
import { GAMES } from '../storage/games.js';
import { eraseScores, isErased } from '../storage/erasure.js';
import { statsOf, type History, type Stats } from '../storage/history.js';
import { asScored, factsOf } from '../storage/scores.js';
import { STATS } from '../storage/stats.js';
import { Backups } from './backups.js';
import { Dealer, type DealerOwner } from './dealer.js';
import { dayOf, dealGame, needsDeal, pageOn, sourceChanged } from './deals.js';
import { freeze } from './events.js';
import { NEVER } from './scheduler.js';
import { Session, type SessionOwner } from './session.js';
import { todayAt, type Today } from './today.js';
import type { DayView, Situation } from './view-state.js';
import type { Services, World } from './world.js';

/** How long `loop` shows a result, at any speed. */
const RESULT_TIME = 3000;

/** One player's games: what to deal, and what to count. */
export class Solo implements SessionOwner, DealerOwner<Settings, Progress> {
  readonly kind = 'solo';
  readonly session: Session;
  readonly dealer: Dealer<Settings, Progress>;
  readonly backups = new Backups<Settings, Progress>(this);
  readonly #world: World;
  #stats?: { basis: Parameters<typeof statsOf>; stats: Required<Stats> };

  constructor(store: SettingStore<Settings>, services: Services) {
    this.#world = services.world;
    this.session = new Session(this, services);
    this.dealer = new Dealer(this, store, GAMES, services);
  }

  /** The same object for as long as the figures are. */
  get stats(): Required<Stats> {
    const history = this.#history;
    const today = history.days.length ? this.#today.date : '';
    // Version 3 turned the day of bare `daily` at midnight UTC.
    const midnightMoved =
      typeof this.#settings.daily !== 'string' && this.#world.today().getTimezoneOffset() < 0;
    const basis: Parameters<typeof statsOf> = [history, this.#rules, today, midnightMoved];
    if (!this.#stats?.basis.every((known, at) => known === basis[at]))
      this.#stats = { basis, stats: freeze(statsOf(...basis)) };
    return this.#stats.stats;
  }

  get isErased(): boolean {
    return (
      this.session.attended && this.#progress.outcome !== null && isErased(this.#progress, this.#history)
    );
  }

  get isRandom(): boolean {
    return !(this.#settings.deck ?? this.#settings.seed ?? this.#day);
  }

  get current(): Progress {
    return this.session.attempt.record;
  }

  get speed(): number {
    return this.#settings.speed;
  }

  get pace(): number {
    return this.speed;
  }

  get interval(): number {
    return this.#settings.loop ? RESULT_TIME : NEVER;
  }

  get today(): string | undefined {
    return this.#progress.day ? this.#today.date : undefined;
  }

  describe(): Partial<Situation> {
    return {
      deckFault: this.dealer.store.refusalOf('deck')?.reason,
      stats: this.stats,
      daily: this.#dayView,
    };
  }

  play(): void {
    this.session.play();
  }

  finish(): void {
    this.session.finish();
  }

  undo(): void {
    this.session.seek(this.#progress.cursor - 1);
  }

  restart(): void {
    const progress = this.#progress;
    // Before the first flip there is nothing to learn by restarting.
    const attempt = isBegun(progress) ? this.dealer.saved.lastAttempt(progress) + 1 : progress.attempt;
    this.dealer.replace({
      ...freshProgress(progress),
      limit: limitOf(this.#settings),
      attempt,
      restarted: attempt > 0,
    });
  }

  dealAnother(seed: string | null): void {
    const asked = dealGame(this.#settings, this.#day, seed);
    // A day's cards are never a practice deal on their own page.
    if (asked.day && asked.seed === this.fresh().seed) return this.toDay();
    const left = this.#practicesLeft.find((game) => game.seed === asked.seed);
    if (left) this.#bringHere(left);
    this.dealer.replace(asked);
  }

  /** Goes to the game of the day that the settings ask for. */
  toDay(): void {
    this.dealer.turnTo(this.fresh());
  }

  toYesterday(): void {
    this.dealer.turnTo(this.#yesterday);
  }

  /** Goes back to the practice deal that was left, or deals one. */
  toPractice(): void {
    const [left] = this.#practicesLeft;
    this.dealer.turnTo(left ? this.#bringHere(left) : dealGame(this.#settings, this.#day, null));
  }

  eraseStats(): void {
    eraseScores(this.dealer.records);
    this.dealer.records.eraseDamaged();
  }

  /** Midnight changes what is on offer, and may end a run of days. */
  awaitMidnight(): void {
    const left = this.#progress.day ? this.#today.ends - this.#world.today().getTime() : NEVER;
    this.session.scheduler.set('midnight', left);
  }

  needsDeal(before: Settings, after: Settings): boolean {
    return needsDeal(before, after, this.#progress);
  }

  configure(settings: Settings): void {
    this.session.configure(settings);
  }

  fresh(before?: Settings): Progress {
    const settings = this.#settings;
    const setAside = before && this.#progress.setAside && !sourceChanged(before, settings);
    return dealGame(settings, this.#day, setAside ? null : undefined);
  }

  fits(progress: Progress, fresh: Progress): boolean {
    const anyCards = progress.setAside || fresh.setAside || this.isRandom;
    const sameRules = progress.watch === fresh.watch && progress.day === fresh.day;
    return sameRules && (anyCards || dealIdOf(progress) === dealIdOf(fresh));
  }

  scored(progress: Progress): Progress {
    return asScored(progress, this.#history, this.#rules);
  }

  takenUp(progress: Progress): Progress {
    return progress;
  }

  lay(progress: Progress, resumed: boolean): void {
    const ended = progress.outcome !== null;
    const { autoplay } = this.#settings;
    this.session.open(progress, { resumed: resumed || ended, paused: resumed && !ended, autoplay });
  }

  dealNext(): void {
    this.dealAnother(null);
  }

  ended(): number {
    const { current } = this;
    // A countdown left running in one window does not end the game that goes on in another.
    const isOvertaken = current.outcome === 'timeout' && this.dealer.saved.ahead(current);
    if (this.session.attended && !isOvertaken) this.#count(current);
    return 0;
  }

  countGivenUp(progress: Progress): void {
    if (progress.limit !== null && isUnderWay(progress)) this.#count(progress);
  }

  #count(progress: Progress): void {
    const when = { now: this.#world.today(), today: this.#today.date };
    this.dealer.records.add(STATS, factsOf(progress, this.#history, this.#rules, when));
  }

  /** The practice deals under way beside any day of these rules, the last played first. */
  get #practicesLeft(): Progress[] {
    if (!this.#day) return [];
    return this.dealer.saved.underWay(
      ({ setAside, day, dealtBy }) => setAside && day && dealtBy === pageOn(this.#settings, day),
    );
  }

  /** A practice deal is of no day, so it moves to the page of the day beside which it is played. */
  #bringHere(practice: Progress): Progress {
    const moved = { ...practice, day: this.#day, dealtBy: pageOn(this.#settings, this.#day) };
    if (moved.day !== practice.day) this.dealer.saved.move(practice, moved);
    return moved;
  }

  get #history(): History {
    return this.dealer.records.read(STATS);
  }

  get #rules(): number {
    const settings = this.#settings;
    return rulesOf(settings.winnable, VARIANTS[settings.variant].secondChance, limitOf(settings) !== null);
  }

  get #settings(): Settings {
    return this.dealer.settings;
  }

  get #progress(): Progress {
    return this.session.attempt.progress;
  }

  get #today(): Today {
    return todayAt(this.#world.today(), this.#settings.daily);
  }

  get #day(): string | null {
    return dayOf(this.#settings, () => this.#today.date);
  }

  get #yesterday(): Progress {
    return dealGame(this.#settings, dateOf(dayNumber(this.#today.date) - 1));
  }

  get #dayView(): DayView | undefined {
    const progress = this.#progress;
    const { day: date } = progress;
    if (!date) return undefined;
    const today = this.#today;
    const followsToday = !this.#settings.day;
    const isToday = date === today.date;
    return {
      date,
      ends: isToday ? today.ends : null,
      over: followsToday && date < today.date,
      practice: progress.setAside,
      practiceLeft: !progress.setAside && this.#practicesLeft.length > 0,
      unfinished: followsToday && isToday && this.#isHalfPlayed(dateOf(dayNumber(date) - 1)),
    };
  }

  #isHalfPlayed(date: string): boolean {
    // Dealing takes time, and this is asked at every flip.
    if (!this.dealer.saved.all.some((game) => game.day === date && isDayGame(game) && isUnderWay(game)))
      return false;
    const stored = this.dealer.saved.find(dealGame(this.#settings, date));
    return stored !== undefined && isUnderWay(this.scored(stored.progress));
  }
}

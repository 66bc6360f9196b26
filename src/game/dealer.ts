import { isDayGame } from '../engine/progress.js';
import type { CommonSettings } from '../settings/schema.js';
import type { SettingStore } from '../settings/store.js';
import type { Backup } from '../storage/backup.js';
import { dropOverruledChoices, keepChoice, takeUpChoices, type Choosable } from '../storage/choices.js';
import { resumes, type CopiesFormat, type Copy, type Dealt, type Whole } from '../storage/copies.js';
import type { Records } from '../storage/records.js';
import { SavedGames } from '../storage/saved-games.js';
import { belongsTo, openingOf, type Page } from './opening.js';
import { bringAlong, recordsOf } from './player.js';
import type { Session } from './session.js';
import type { Services } from './world.js';

/** What a dealer asks of the solo game or the match that it deals for. */
export interface DealerOwner<S, P> {
  readonly session: Session;
  /** What is on the table. */
  readonly current: P;
  /** That is a result whose score has been erased. */
  readonly isErased: boolean;
  /** The settings name no cards, so any are the page's own. */
  readonly isRandom: boolean;
  configure(settings: S): void;
  needsDeal(before: S, after: S): boolean;
  /** The untouched deal that the settings ask for, having been `before`. */
  fresh(before?: S): P;
  /** Whether the settings that dealt `fresh` could have led to `progress`. */
  fits(progress: P, fresh: P): boolean;
  /** The game as its day's score says that it stands; or the same one, if there is no more to say. */
  scored(progress: P): P;
  /** A stored game as it goes on a table where the settings ask for `fresh`. */
  takenUp(progress: P, fresh: P): P;
  lay(progress: P, resumed: boolean): void;
  /** The game has been left for good. */
  countGivenUp(progress: P): void;
}

/** Puts games on the table, for one player at a time. `opening.ts` says which game a page opens. */
export class Dealer<S extends CommonSettings, P extends Dealt> {
  readonly store: SettingStore<S>;
  readonly format: CopiesFormat<P>;
  records!: Records;
  saved!: SavedGames<P>;
  /** Those that have been taken up. There are none before the first `sync`. */
  settings!: S;
  /** How often the table has started afresh because its name was forgotten. */
  timesForgotten = 0;
  readonly #owner: DealerOwner<S, P>;
  readonly #services: Services;

  constructor(owner: DealerOwner<S, P>, store: SettingStore<S>, format: CopiesFormat<P>, services: Services) {
    this.store = store;
    this.format = format;
    this.#owner = owner;
    this.#services = services;
  }

  get page(): Page<P> {
    return this.#pageOf(this.#owner.fresh());
  }

  /** Takes up the latest settings, all at once, and returns whether anything changed. It announces nothing. */
  sync(): boolean {
    const asked = this.store.values;
    if (!this.settings || this.#hasLeft(asked)) this.#arrive();
    else if (asked !== this.settings) this.#change(this.settings, asked);
    else if (this.#owner.isErased) this.#startAfresh();
    else return false;
    return true;
  }

  /** The player's own speed or sound. */
  choose(name: Choosable, value: unknown): void {
    const store = this.store as SettingStore<CommonSettings>;
    store.choose(name, value);
    keepChoice(this.records, store, name);
  }

  /** Stores any move, and the time once it has `stopped`. */
  keep(stopped: boolean): void {
    if (this.#owner.session.attended) this.saved.keep(this.#owner.current, stopped);
  }

  /** Gives up the game on the table for another deal or attempt. A day's game stays beside a practice deal. */
  replace(fresh: P): void {
    const { session, current } = this.#owner;
    const { dealOf, distanceOf, isUnderWay } = this.format;
    this.keep(true);
    const stays = this.#isDayGame(current);
    if (session.attended && !stays) this.saved.giveUp();
    if (session.attended && (!stays || dealOf(fresh) === dealOf(current))) this.#owner.countGivenUp(current);
    const stored = this.#comesBack(fresh) ? this.saved.find(fresh) : undefined;
    const goesOn = stored && isUnderWay(stored.progress) && stored.distance > distanceOf(fresh);
    if (goesOn) this.#open(stored);
    else this.#lay(fresh, false);
    this.#choseThis();
    session.announce();
  }

  /** Goes to this game, and leaves the one on the table to be played on later. */
  turnTo(fresh: P): void {
    const { session, current } = this.#owner;
    this.keep(true);
    if (session.attended && !this.#comesBack(current)) this.#owner.countGivenUp(current);
    this.#open(this.saved.find(fresh) ?? { progress: fresh, at: 0 });
    this.#choseThis();
    session.announce();
  }

  /** Takes up what other tabs or devices have stored, as it is to be `shown`. */
  catchUp(shown = (progress: P): P => progress): void {
    const { saved } = this;
    const next = this.#successor();
    if (next && !saved.isOnTable(next)) this.#open({ ...next, progress: shown(next.progress) });
    else if (!next && !this.#isInUse && saved.isStored) this.#deal(this.#owner.fresh());
    else this.#showScore();
    this.#holdPlace();
    saved.look();
  }

  /** The page is in front again, and may have slept through the news that its name was forgotten. */
  wake(): void {
    this.records.mend();
    const { current } = this.#owner;
    // A day that has a score needs no copy.
    const hasScore = this.#isDayGame(current) && this.format.gameOf(this.#owner.scored(current)).outcome;
    if (hasScore || !this.saved.hasVanished) return this.catchUp();
    this.records.abandon();
    this.#arrive();
  }

  /** Takes in a record's games, and goes back to the one that was on its table if this page would resume it. */
  goBackTo({ table, copies }: Backup<P>): void {
    const { saved, format } = this;
    const goesBack = belongsTo(this.page, table) && resumes(format, table);
    const result = saved.dayResult(table);
    if (goesBack && !this.#isDayGame(this.#owner.current)) saved.giveUp();
    this.records.add(format, copies);
    if (!goesBack) return this.#showScore();
    if (!result) saved.giveUpAll(table);
    this.#lay(this.#owner.scored(result?.progress ?? table), true);
    this.#choseThis();
  }

  /** The table belongs to somebody else now, or to nobody. */
  #hasLeft({ persist }: S): boolean {
    this.records.read(this.format);
    return this.records.isForgotten || Boolean(this.settings.persist && persist !== this.settings.persist);
  }

  /** As on a visit: nothing of the player before is left. */
  #arrive(): void {
    const { persist } = this.store.values;
    if (this.settings) this.keep(true);
    if (persist === this.settings?.persist) this.timesForgotten++;
    this.#use(recordsOf(persist, this.format, this.#services));
    this.#owner.configure((this.settings = this.store.values));
    this.#startAfresh();
  }

  #startAfresh(): void {
    this.#deal(this.#owner.fresh());
    this.#owner.session.forgetLastGame();
  }

  /** The same player goes on under other settings, perhaps as a guest who has been given a name. */
  #change(before: S, asked: S): void {
    const owner = this.#owner;
    const redeals = owner.needsDeal(before, asked);
    const left = redeals && owner.session.attended ? owner.current : undefined;
    const isNamed = asked.persist !== before.persist;
    if (redeals || isNamed) this.keep(true);
    dropOverruledChoices(this.records, this.store);
    const storedBefore = isNamed ? this.#takeName(asked.persist) : undefined;
    owner.configure((this.settings = this.store.values));
    if (redeals) this.#deal(owner.fresh(before));
    else if (storedBefore) this.#keepFurther(storedBefore);
    if (left && !this.#comesBack(left)) owner.countGivenUp(left);
  }

  /** Moves all that the guest has played into a name, and returns the games that the name had before. */
  #takeName(name: string | false): Copy<P>[] {
    const named = recordsOf(name, this.format, this.#services);
    const stored = named.read(this.format);
    bringAlong(this.records, named, this.format);
    this.#use(named);
    return stored;
  }

  /** The guest's game goes on, unless the name's own has gone further. Both are kept. */
  #keepFurther(copies: Copy<P>[]): void {
    const { current, session } = this.#owner;
    const distance = session.attended ? this.format.distanceOf(current) : 0;
    const stored = openingOf(this.page, copies);
    this.saved.follow(current);
    if (distance) this.#choseThis();
    if (stored && (!distance || stored.distance > distance))
      this.#open(this.saved.find(stored.progress) ?? stored);
    else this.#showScore();
    this.#holdPlace();
  }

  #use(records: Records): void {
    const scored = (progress: P): P => this.#owner.scored(progress);
    this.records = records;
    this.saved = new SavedGames(records, { format: this.format, scored }, this.#services.world);
    takeUpChoices(records, this.store);
  }

  get #isInUse(): boolean {
    return this.saved.played || this.#owner.session.attempt.stopwatch.running;
  }

  /** The stored game that the table should have, if any. */
  #successor(): Whole<P> | undefined {
    const { saved } = this;
    const { current } = this.#owner;
    const { isUnderWay, dealOf, distanceOf } = this.format;
    const isAnotherUnderWay = (copy?: Whole<P>): boolean =>
      copy !== undefined && copy.deal !== dealOf(current) && isUnderWay(copy.progress);
    // A table that nobody has used is as on a visit; but a game under way gives way only to another.
    if (!this.#isInUse) {
      const opening = openingOf(this.page, saved.copies);
      const opens = opening && (!isUnderWay(current) || isAnotherUnderWay(opening));
      return opens ? opening : saved.find(current);
    }
    // A game that is being played keeps its deal. A result, or a deal that was asked for, gives way to news alone.
    if (isUnderWay(current)) return saved.ahead(current);
    const rivals = saved.copies.filter(({ deal }) => distanceOf(current) || deal !== dealOf(current));
    const rival = openingOf(this.page, rivals);
    return isAnotherUnderWay(rival) && saved.isNews(rival!) ? rival : saved.ahead(current);
  }

  /** Where the table has kept its game against what is stored, a reload must find that game too. */
  #holdPlace(): void {
    const { saved, page } = this;
    const { current, session } = this.#owner;
    const { isUnderWay, lasts, dealOf } = this.format;
    if (!session.attended || !belongsTo(page, current)) return;
    const opening = openingOf(page, saved.copies);
    const opensAnother = opening && opening.deal !== dealOf(current);
    const goesOn = isUnderWay(current) && this.#owner.scored(current) === current;
    const wouldChange = goesOn
      ? !opening || !saved.hasSameMoves(opening.progress, current)
      : opensAnother && lasts(current);
    if (wouldChange) saved.point(current);
  }

  /** The day on the table may have got a score without its game. */
  #showScore(): void {
    const { current } = this.#owner;
    const { distanceOf, gameOf } = this.format;
    const scored = this.#owner.scored(current);
    if (scored === current || !gameOf(scored).outcome) return;
    if (!this.saved.played || distanceOf(scored) > distanceOf(current)) this.#lay(scored, true);
  }

  #pageOf(fresh: P): Page<P> {
    const owner = this.#owner;
    return {
      format: this.format,
      fresh,
      isRandom: owner.isRandom,
      fits: (progress) => owner.fits(progress, fresh),
      scored: (progress) => owner.scored(progress),
    };
  }

  #isDayGame(progress: P): boolean {
    return isDayGame(this.format.gameOf(progress));
  }

  /** A day's games come back for as long as the element lives, and others only under a name. */
  #comesBack(progress: P): boolean {
    return Boolean(this.settings.persist || this.format.gameOf(progress).day);
  }

  #deal(fresh: P): void {
    const stored = this.#comesBack(fresh) && openingOf(this.#pageOf(fresh), this.saved.copies);
    this.#open(
      stored
        ? { ...stored, progress: this.#owner.takenUp(stored.progress, fresh) }
        : { progress: fresh, at: 0 },
    );
  }

  #open({ progress, at }: { progress: P; at: number }): void {
    this.#lay(this.#owner.scored(progress), at > 0, at);
  }

  #lay(progress: P, resumed: boolean, at = 0): void {
    this.#owner.lay(progress, resumed);
    this.saved.follow(this.#owner.current, at);
  }

  /** The player has asked for the game on the table. */
  #choseThis(): void {
    if (!this.#owner.session.attended) return;
    this.saved.point(this.#owner.current);
    this.saved.played = true;
  }
}

import { isSame } from '../engine/is-same.js';
import { closed, copyOf, isWhole, type CopiesFormat, type Copy, type Dealt, type Whole } from './copies.js';
import type { Clock, Records } from './records.js';
import { lastAttemptAmong, resultAmong, standingAmong, type Kind } from './standing.js';

/** One table's access to the games under a name. */
export class SavedGames<P extends Dealt> {
  /** A move has been made, or the deal asked for, since the deal came to this table. */
  played = false;
  readonly #records: Records;
  readonly #format: CopiesFormat<P>;
  readonly #kind: Kind<P>;
  readonly #clock: Clock;
  /** The table's game, as it was last stored or taken up. */
  #own!: Whole<P>;
  /** What was stored when the table last looked. */
  #known: Copy<P>[] = [];

  constructor(records: Records, kind: Kind<P> & { format: CopiesFormat<P> }, clock: Clock) {
    this.#records = records;
    this.#format = kind.format;
    this.#kind = kind;
    this.#clock = clock;
  }

  get copies(): Copy<P>[] {
    return this.#records.read(this.#format);
  }

  /** The last played first. */
  get all(): P[] {
    return this.copies.filter(isWhole).map(({ progress }) => progress);
  }

  /** The table's game was taken up from storage, or has been stored. */
  get isStored(): boolean {
    return this.#own.at > 0;
  }

  /** It was stored, and storage has no trace of that now. Playing on always leaves one. */
  get hasVanished(): boolean {
    const { progress, distance, at } = this.#own;
    const isTrace = (copy: Copy<P>): boolean => copy.at >= at && copy.distance >= distance;
    return this.isStored && !this.#copiesOf(progress).some(isTrace);
  }

  /** The copy of this deal that a visit would take up. */
  find(progress: P): Whole<P> | undefined {
    return standingAmong(this.#kind, this.#copiesOf(progress));
  }

  /** The games that are `wanted` and under way, each as a visit would take it up. The last played first. */
  underWay(wanted: (progress: P) => unknown): P[] {
    const { isUnderWay } = this.#format;
    return this.all
      .filter((progress) => isUnderWay(progress) && wanted(progress))
      .flatMap((progress) => this.find(progress)?.progress ?? [])
      .filter(isUnderWay);
  }

  /** A copy of this deal that another table has taken further, restarted or changed in place since this one looked. */
  ahead(progress: P): Whole<P> | undefined {
    const { attemptAt, distanceOf } = this.#format;
    const distance = distanceOf(progress);
    const copy = this.dayResult(progress) ?? lastAttemptAmong(this.#kind, this.#copiesOf(progress)).pop();
    if (!copy || !this.isNews(copy)) return undefined;
    if (copy.distance === distance) return this.hasSameMoves(copy.progress, progress) ? undefined : copy;
    return copy.distance > distance || attemptAt(copy.distance) !== attemptAt(distance) ? copy : undefined;
  }

  /** Of a day's game: the stored one that has the day's score. */
  dayResult(progress: P): Whole<P> | undefined {
    return resultAmong(this.#kind, this.#copiesOf(progress));
  }

  /** The most restarts that this deal has had on any table. */
  lastAttempt(progress: P): number {
    const { attemptAt, distanceOf } = this.#format;
    return attemptAt(Math.max(distanceOf(progress), this.#copiesOf(progress).at(-1)?.distance ?? 0));
  }

  isNews({ deal, at }: Copy<P>): boolean {
    return ![this.#own, ...this.#known].some((copy) => copy.deal === deal && copy.at === at);
  }

  isOnTable({ deal, at, progress }: Whole<P>): boolean {
    const own = this.#own;
    return deal === own.deal && at === own.at && this.#elapsedOf(progress) <= this.#elapsedOf(own.progress);
  }

  hasSameMoves(one: P, other: P): boolean {
    return isSame(this.#movesOf(one), this.#movesOf(other));
  }

  /** The table has taken up `progress`, which was played `at` some time, or never. */
  follow(progress: P, at = 0): void {
    const own = copyOf(this.#format, progress, at);
    this.played &&= own.deal === this.#own.deal;
    this.#own = own;
    this.look();
  }

  look(): void {
    this.#known = this.copies;
  }

  /** Stores a move. Time alone is stored only once it has `stopped`, and makes the game no later than it was. */
  keep(progress: P, stopped: boolean): void {
    const own = this.#own.progress;
    if (!this.hasSameMoves(progress, own)) this.#store(progress, this.#nextTime);
    else if (stopped && this.#elapsedOf(progress) !== this.#elapsedOf(own))
      this.#store(progress, this.#own.at);
    else return;
    this.played = true;
  }

  /** Makes the table's game the last played, which a reload comes back to. */
  point(progress: P): void {
    const result = this.dayResult(progress);
    const at = this.#nextTime;
    if (result) this.#add([{ ...result, at }]);
    this.#store(progress, at);
  }

  /** It takes the game as far as this table had it, and no copy that has gone further or on. */
  giveUp(): void {
    if (this.isStored) this.#add([closed(this.#own)]);
  }

  /** Gives up all that is stored of this deal, so that an earlier state of it can stand. */
  giveUpAll(progress: P): void {
    this.#add(this.#copiesOf(progress).map(closed));
  }

  /** The stored game `from` goes on as `to`, which belongs to another page. */
  move(from: P, to: P): void {
    this.giveUpAll(from);
    this.#add([copyOf(this.#format, to, this.#nextTime)]);
  }

  /** All that is stored, with the time that the table has played since. */
  withTable(progress: P): Copy<P>[] {
    if (!this.played || !this.isStored || this.dayResult(progress)) return this.copies;
    return this.#format.union(this.copies, [copyOf(this.#format, progress, this.#own.at)]);
  }

  #store(progress: P, at: number): void {
    const before = this.#own;
    const own = (this.#own = copyOf(this.#format, progress, at));
    // A day has one result, which no restart replaces.
    if (this.dayResult(progress)) return;
    // Another pick at Watch's choice goes back, and so does a time-out after Undo.
    this.#add(own.distance < before.distance ? [closed(before), own] : [own]);
  }

  #add(copies: Copy<P>[]): void {
    this.#records.add(this.#format, copies);
  }

  /** The last played first, and so the furthest last. */
  #copiesOf(progress: P): Copy<P>[] {
    const deal = this.#format.dealOf(progress);
    return this.copies.filter((copy) => copy.deal === deal);
  }

  get #nextTime(): number {
    return Math.max(this.#clock.today().getTime(), (this.copies[0]?.at ?? 0) + 1);
  }

  #elapsedOf(progress: P): number {
    return this.#format.gameOf(progress).elapsed;
  }

  /** All but the clock, which changes with no move, and the looking back at a game that is over. */
  #movesOf(progress: P): P {
    const { gameOf, atFurthest, withGame } = this.#format;
    return withGame(gameOf(progress).outcome ? atFurthest(progress) : progress, { elapsed: 0, limit: null });
  }
}

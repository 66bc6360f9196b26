import type { Flip } from '../engine/play.js';
import { VARIANTS } from '../engine/variants.js';
import { givenNames, type MatchSettings } from '../settings/match-schema.js';
import { defaultsOf, GAME_SCHEMA } from '../settings/schema.js';
import type { SettingStore } from '../settings/store.js';
import { fingerprint } from '../storage/fields.js';
import { isUnderWay, type Progress } from '../engine/progress.js';
import { dealTurn, turnIndexOf, type MatchProgress } from '../engine/match-progress.js';
import { MATCHES } from '../storage/matches.js';
import { freeze, type Turn } from './events.js';
import { Backups } from './backups.js';
import { Dealer, type DealerOwner } from './dealer.js';
import { randomSeed } from './deals.js';
import { unlessBlank, withinLimit } from './player-names.js';
import { NEVER } from './scheduler.js';
import { Session, type SessionOwner } from './session.js';
import { rank, type Standing } from './standings.js';
import type { Situation } from './view-state.js';
import type { Services } from './world.js';

/** Cards a second for a player's turn, unless a speed has been chosen. */
const TURN_SPEED = 3;
/** The share of that speed once three Kings are up. */
const LAST_KING = 2 / 3;
/** Milliseconds for which the last player has their own result, before the winner is named. */
const LAST_RESULT = { won: 5500, other: 3500 };
/** Milliseconds by which the last ending stands longer, so that the winner is seen before a rematch is offered. */
const PODIUM_TIME = 4000;

/** The attributes that decide a match's deals. A change of name alone does not. Stored, and so frozen. */
const termsOf = (settings: MatchSettings): string =>
  JSON.stringify({
    seed: settings.seed,
    players: givenNames(settings).length,
    rounds: settings.rounds,
    watch: VARIANTS[settings.variant].secondChance,
  });

/** What a player is called: by their number alone, or by a name that another has too. */
type NameOf = (player: number, shared?: string) => string;

/** Turns, one after another, and the standings that they add up to. */
export class Match implements SessionOwner, DealerOwner<MatchSettings, MatchProgress> {
  readonly kind = 'match';
  readonly session: Session;
  readonly dealer: Dealer<MatchSettings, MatchProgress>;
  readonly backups = new Backups<MatchSettings, MatchProgress>(this);
  /** A match has no days, and no statistics. */
  readonly isErased = false;
  readonly #nameOf: NameOf;
  /** Its game is the one that the turn began with: the session has the latest. */
  #match!: MatchProgress;
  /** Autoplay is the host's, which goes on from turn to turn, and not one player's. */
  #playsOn = false;

  constructor(store: SettingStore<MatchSettings>, services: Services, nameOf: NameOf) {
    this.session = new Session(this, services);
    this.dealer = new Dealer(this, store, MATCHES, services);
    this.#nameOf = nameOf;
  }

  /** The turn on the table. It stays there, with its result, until the next begins. */
  get turn(): Turn {
    return this.#turnAt(turnIndexOf(this.current));
  }

  get standings(): Standing[] {
    return freeze(rank(this.#names, this.#match.results));
  }

  describe(): Partial<Situation> {
    const { current } = this;
    const shown = this.#shownNames;
    const turn = this.#turnAt(turnIndexOf(current), shown);
    const begun = MATCHES.distanceOf(current) > 0;
    const { seed, results, names } = this.#match;
    const { rounds, players } = this.#settings;
    const standings = rank(shown, results);
    const next = this.#turnAt(turnIndexOf(current) + 1, shown);
    const upcoming = next.round > rounds ? null : next;
    const typed = typeof players === 'number' ? names : null;
    const over = this.#over;
    const decided = over && !this.session.scheduler.has('verdict');
    const anotherLeft = over && this.#left !== undefined;
    return {
      match: { seed, turn, upcoming, rounds, results, standings, typed, begun, over, decided, anotherLeft },
    };
  }

  get current(): MatchProgress {
    return { ...this.#match, game: this.session.attempt.record, over: this.#over };
  }

  get isRandom(): boolean {
    return this.#settings.seed === null;
  }

  get speed(): number {
    return this.#playsOn || this.dealer.store.isAsked('speed') ? this.#settings.speed : TURN_SPEED;
  }

  get pace(): number {
    if (this.#playsOn) return this.speed;
    const { status, flips } = this.session.attempt;
    // Watch's pick is the player's own.
    return status === 'choosing' ? 0 : this.speed * (flips.at(-1)?.kings === 3 ? LAST_KING : 1);
  }

  get interval(): number {
    return this.#playsOn && !this.#over ? Math.min(3000, Math.max(350, 2000 / this.speed)) : NEVER;
  }

  flip(): Flip | null {
    if (!this.session.attempt.over) return this.session.flip();
    this.nextTurn();
    return null;
  }

  /** Plays on from turn to turn. */
  play(): void {
    this.#playsOn = true;
    this.session.play();
  }

  /** Plays this turn alone. */
  playTurn(): void {
    this.#playsOn = false;
    this.session.play();
  }

  /** Nobody has watched the last turn, so the winner is named at once. */
  finish(): void {
    const { session } = this;
    if (this.#over) return;
    while (!this.#over) {
      this.nextTurn();
      session.finish();
    }
    session.scheduler.clear('verdict');
    session.ui.holdEnding(true);
  }

  nextTurn(): void {
    if (!this.session.attempt.over || this.#over) return;
    this.session.open(this.#dealTurn(this.#match, this.#match.results.length));
    this.session.announce();
  }

  dealAnother(seed: string | null): void {
    this.dealer.replace(this.#begin(seed, this.#match));
  }

  toMatchLeft(): void {
    this.dealer.turnTo(this.#left ?? this.fresh());
  }

  /** A name that a player has typed. An empty one gives back their number. */
  rename(player: number, typed: string): void {
    const name = unlessBlank(withinLimit(typed.replace(/\s+/g, ' ').trim()).trim());
    const names = this.#names.map((_, at) => (at === player - 1 ? name : (this.#match.names[at] ?? '')));
    this.#match = { ...this.#match, names };
  }

  needsDeal(before: MatchSettings, after: MatchSettings): boolean {
    return termsOf(before) !== termsOf(after);
  }

  configure(settings: MatchSettings): void {
    if (settings.autoplay && !this.session.settings?.autoplay) this.#playsOn = true;
    const controls = `flip new share speed sound${typeof settings.timer === 'number' ? '' : ' autoplay finish'}`;
    this.session.configure({ ...defaultsOf(GAME_SCHEMA), ...settings, controls });
  }

  /** The same people play on under other rules, but not under another `persist` name. */
  fresh(before?: MatchSettings): MatchProgress {
    return this.#begin(this.#settings.seed, before && this.#match);
  }

  scored(match: MatchProgress): MatchProgress {
    return match;
  }

  countGivenUp(): void {}

  /** One that nobody has begun takes the names that were typed last. */
  takenUp(match: MatchProgress, { names }: MatchProgress): MatchProgress {
    return MATCHES.distanceOf(match) ? match : { ...match, names };
  }

  fits(match: MatchProgress): boolean {
    const index = turnIndexOf(match);
    const { seed, watch } = this.#dealTurn(match, index);
    return index < this.#turns && match.game.seed === seed && match.game.watch === watch;
  }

  lay(match: MatchProgress, resumed: boolean): void {
    const { autoplay } = this.#settings;
    const { game } = match;
    this.#match = match;
    this.#playsOn = autoplay;
    this.session.open(game, { resumed, paused: isUnderWay(game), autoplay });
  }

  dealNext(waited: boolean): void {
    // Turn after turn with no time to look would only flicker.
    if (waited && this.speed === Infinity) this.finish();
    else this.nextTurn();
  }

  ended(): number {
    const { progress, revealed } = this.session.attempt;
    const results = [...this.#match.results, { outcome: progress.outcome!, revealed }];
    this.#match = { ...this.#match, results };
    if (!this.#over) return 0;
    this.session.scheduler.set('verdict', LAST_RESULT[progress.outcome === 'won' ? 'won' : 'other']);
    this.session.emit('clock-match-end', { standings: this.standings });
    return PODIUM_TIME;
  }

  get #settings(): MatchSettings {
    return this.dealer.settings;
  }

  /** Another match of this page that is under way, having been begun in another tab or on another device. */
  get #left(): MatchProgress | undefined {
    const { dealtBy, seed } = this.#match;
    return this.dealer.saved.underWay(
      (match) => match.dealtBy === dealtBy && match.seed !== seed && this.fits(match),
    )[0];
  }

  get #names(): string[] {
    return givenNames(this.#settings).map(
      (name, at) => unlessBlank(name) || unlessBlank(this.#match.names[at]) || this.#nameOf(at + 1),
    );
  }

  /** Two players of one name are told apart on the table. A program has their numbers. */
  get #shownNames(): string[] {
    const names = this.#names;
    const isShared = (name: string): boolean =>
      names.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1;
    return names.map((name, at) => (isShared(name) ? this.#nameOf(at + 1, name) : name));
  }

  get #players(): number {
    return givenNames(this.#settings).length;
  }

  get #turns(): number {
    return this.#players * this.#settings.rounds;
  }

  get #over(): boolean {
    return this.#match.results.length >= this.#turns;
  }

  #turnAt(index: number, names = this.#names): Turn {
    const at = index % names.length;
    return freeze({ player: at + 1, name: names[at], round: Math.floor(index / names.length) + 1 });
  }

  #dealTurn({ dealtBy, seed }: Pick<MatchProgress, 'dealtBy' | 'seed'>, index: number): Progress {
    return dealTurn(dealtBy, seed, index, this.#players, VARIANTS[this.#settings.variant].secondChance);
  }

  /** With the names typed last: in the match that it `follows`, or else in any that is stored. */
  #begin(seed: string | null, follows?: MatchProgress): MatchProgress {
    const names = [follows, ...this.dealer.saved.all].find((match) => match?.names.length)?.names ?? [];
    const begun = { dealtBy: fingerprint(termsOf(this.#settings)), seed: seed ?? randomSeed() };
    return { ...begun, names, results: [], game: this.#dealTurn(begun, 0), over: false, trusted: 0 };
  }
}

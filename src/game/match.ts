import { givenNames, type MatchSettings } from '../settings/match-schema.js';
import { defaultsOf, GAME_SCHEMA, type Settings } from '../settings/schema.js';
import type { SettingStore } from '../settings/store.js';
import { writeBackup, type SavedRecord } from '../storage/backup.js';
import { fingerprint } from '../storage/fields.js';
import type { Progress } from '../storage/game-record.js';
import { dealTurn, MATCHES, turnIndexOf, type MatchProgress } from '../storage/match-record.js';
import type { Turn } from './events.js';
import { freeze } from './freeze.js';
import { randomSeed } from './random-seed.js';
import { Series } from './series.js';
import { rank, type Standing } from './standings.js';
import type { Outlook } from './view-state.js';
import type { Surroundings } from './world.js';

/** The attributes that decide a match's deals. A change of name alone does not. Stored, and so frozen. */
const termsOf = (settings: MatchSettings): string =>
  JSON.stringify({
    seed: settings.seed,
    players: givenNames(settings).length,
    rounds: settings.rounds,
    watch: settings.variant === 'watch',
  });

/** Turns, one after another, and the standings that they add up to. */
export class Match extends Series<MatchSettings, MatchProgress> {
  readonly #nameOf: (player: number) => string;
  /** Its game is the one that the turn began with: the session has the latest. */
  #match!: MatchProgress;
  /** Autoplay is the host's, which goes on from turn to turn, and not one player's. */
  #playsOn = false;

  constructor(
    store: SettingStore<MatchSettings>,
    surroundings: Surroundings,
    nameOf: (player: number) => string,
  ) {
    super(store, MATCHES, surroundings);
    this.#nameOf = nameOf;
  }

  /** The turn on the table. It stays there, with its result, until the next begins. */
  get turn(): Turn {
    return this.#turnAt(turnIndexOf(this.current));
  }

  get standings(): Standing[] {
    return freeze(rank(this.#names, this.#match.results));
  }

  /** Plays on from turn to turn. */
  override play(): void {
    this.#playsOn = true;
    super.play();
  }

  /** Plays this turn alone. */
  playTurn(): void {
    this.#playsOn = false;
    super.play();
  }

  override finish(): void {
    while (this.continues) {
      this.nextTurn();
      super.finish();
    }
  }

  finishTurn(): void {
    const { autoplaying } = this.game;
    super.finish();
    this.#waitIf(autoplaying);
  }

  nextTurn(): void {
    if (!this.game.attempt.over || !this.continues) return;
    const { unattended } = this;
    this.open(this.#dealTurn(this.#match, this.#match.results.length), false, false, false);
    this.unattended = unattended;
    this.announce();
  }

  dealAnother(seed: string | null): void {
    this.replace(this.#fresh(seed));
  }

  save(): SavedRecord {
    return writeBackup('match', this.lasting);
  }

  protected get current(): MatchProgress {
    return { ...this.#match, game: this.game.attempt.record };
  }

  protected get sessionSettings(): Settings {
    const { settings } = this;
    const controls = `flip speed sound${typeof settings.timer === 'number' ? '' : ' autoplay finish'}`;
    return { ...defaultsOf(GAME_SCHEMA), ...settings, controls };
  }

  protected get outlook(): Partial<Outlook> {
    const { turn, standings } = this;
    const { seed, results } = this.#match;
    const { rounds } = this.settings;
    const next = this.#turnAt(turnIndexOf(this.current) + 1);
    const upcoming = next.round > rounds ? null : next;
    return { match: { seed, turn, upcoming, rounds, results, standings, over: !this.continues } };
  }

  protected get begun(): boolean {
    return this.keeps && (this.#match.results.length > 0 || this.game.attempt.progress.seen > 0);
  }

  protected get keeps(): boolean {
    return !this.unattended;
  }

  protected get continues(): boolean {
    return this.#match.results.length < this.#turns;
  }

  protected needsDeal(before: MatchSettings, after: MatchSettings): boolean {
    return termsOf(before) !== termsOf(after);
  }

  protected dealFresh(): MatchProgress {
    return this.#fresh(this.settings.seed);
  }

  protected fits(match: MatchProgress): boolean {
    const index = turnIndexOf(match);
    const { seed, watch } = this.#dealTurn(match, index);
    return index < this.#turns && match.game.seed === seed && match.game.watch === watch;
  }

  protected lay(match: MatchProgress, resumed: boolean): void {
    const { autoplay } = this.settings;
    const { game } = match;
    this.#match = match;
    this.#playsOn = autoplay;
    this.open(game, resumed, game.seen > 0 && !game.outcome && !autoplay, autoplay);
  }

  protected override configure(settings: Settings): void {
    if (settings.autoplay && !this.session.settings?.autoplay) this.#playsOn = true;
    super.configure(settings);
  }

  protected override announceDeal(): void {
    this.emit('clock-turn', this.turn);
  }

  protected dealNext(): void {
    this.nextTurn();
  }

  override wake(): void {
    // Turn after turn with no time to look would only flicker.
    if (this.waiting && this.settings.speed === Infinity && this.scheduler.now() >= this.due) this.finish();
    else super.wake();
  }

  /** The match is paused, and not the game, which has ended. */
  protected override pauseWait(): void {
    this.emit('clock-pause', {});
  }

  protected ended(byAutoplay: boolean): void {
    const { progress, revealed } = this.game.attempt;
    this.#match = {
      ...this.#match,
      results: [...this.#match.results, { outcome: progress.outcome!, revealed }],
    };
    if (!this.continues) this.emit('clock-match-end', { standings: this.standings });
    this.#waitIf(byAutoplay);
  }

  get #names(): string[] {
    return givenNames(this.settings).map((name, at) => name || this.#nameOf(at + 1));
  }

  get #players(): number {
    return givenNames(this.settings).length;
  }

  get #turns(): number {
    return this.#players * this.settings.rounds;
  }

  #waitIf(byAutoplay: boolean): void {
    if (byAutoplay && this.#playsOn && this.continues)
      this.wait(Math.min(3000, Math.max(350, 2000 / this.settings.speed)));
  }

  #turnAt(index: number): Turn {
    const names = this.#names;
    const at = index % names.length;
    return freeze({ player: at + 1, name: names[at], round: Math.floor(index / names.length) + 1 });
  }

  #dealTurn({ dealtBy, seed }: Pick<MatchProgress, 'dealtBy' | 'seed'>, index: number): Progress {
    return dealTurn(dealtBy, seed, index, this.#players, this.settings.variant === 'watch');
  }

  #fresh(seed: string | null): MatchProgress {
    const begun = { dealtBy: fingerprint(termsOf(this.settings)), seed: seed ?? randomSeed() };
    return { ...begun, serial: 0, results: [], game: this.#dealTurn(begun, 0) };
  }
}

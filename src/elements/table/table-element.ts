import type { TemplateResult } from 'lit';
import { focusMain } from '../../controllers/focus.js';
import { LanguageController } from '../../controllers/language.js';
import { PresenceController, tellOfForgetting } from '../../controllers/presence.js';
import { Sharing } from '../../controllers/sharing.js';
import { worldOf } from '../../controllers/world.js';
import { ACTIONS, isAction, type Moves } from '../../game/actions.js';
import type { Action } from '../../game/buttons.js';
import { Input } from '../../game/input.js';
import { Runner } from '../../game/runner.js';
import type { Model } from '../../game/model.js';
import type { GameSnapshot } from '../../game/events.js';
import type { ViewState } from '../../game/view-state.js';
import type { Services } from '../../game/world.js';
import { offersOf, type Offers } from '../../words/offer-words.js';
import { registerLocale } from '../../words/registry.js';
import type { Commentary } from '../../words/translator.js';
import { GAME_SCHEMA } from '../../settings/schema.js';
import { readSetting, refusal } from '../../settings/store.js';
import type { SavedRecord } from '../../storage/format.js';
import { CHOOSABLE } from '../../storage/choices.js';
import { loading } from '../define.js';
import { adoptStylesIn } from './adopt-styles.js';
import { SETTINGS, SettingsElement } from './settings-element.js';
import { styles } from './styles.js';
import { ViewsController } from './views.js';

export const RUNNER = Symbol();
export const MOVES = Symbol();
export const CHANGED = Symbol();

/** A method that is used as a listener gets an event, which is no argument. */
const unlessEvent = (given: unknown): unknown =>
  (given as Partial<Event> | undefined)?.preventDefault ? null : given;

/** A bad seed is reported, and the game on the table is kept. */
export function dealAnother(runner: Runner, seed: unknown): void {
  const { value, refused } = readSetting(GAME_SCHEMA, 'seed', unlessEvent(seed));
  runner.run((model) => {
    if (refused) runner.refuse(refused);
    if (!refused || refused.kept) model.dealAnother(value);
  });
}

const nameIn = (given: unknown): string | null => (given == null ? null : String(given).trim().toLowerCase());

/** The methods that a game and a match share, and the table that both draw. */
export abstract class TableElement<T extends Model = Model> extends SettingsElement {
  /** @ignore */
  static override styles = styles;

  /** Adds a language, or rewords some texts of one, for every game on the page. */
  static registerLocale = registerLocale;

  protected readonly [RUNNER]: Runner<T>;
  protected readonly [SETTINGS]: T['dealer']['store'];
  readonly #language: LanguageController;
  readonly #sharing: Sharing;
  readonly #views: ViewsController;
  readonly #input: Input;
  #internals?: ElementInternals;
  /** It was in the page before its tag was defined, and so may have been given properties. */
  readonly #upgraded = this.isConnected;
  #styled = false;
  /** The settings that `changedProperties` knows of. */
  #reported: T['dealer']['settings'];

  constructor(create: (services: Services, language: LanguageController) => T, match?: Commentary) {
    super();
    const language = (this.#language = new LanguageController(this, match));
    const world = worldOf(this, language, (view) => this[CHANGED](view));
    const runner = (this[RUNNER] = new Runner(world, (services) => create(services, language)));
    const store = (this[SETTINGS] = runner.model.dealer.store);
    this.#reported = store.values;
    // A host's toolbar has the words too.
    store.onSet = language.changed = () => runner.runSoon();
    new PresenceController(this, runner);
    this.#sharing = new Sharing(this, runner);
    this.#input = new Input(runner, this[MOVES]());
    this.#views = new ViewsController(this, runner, language, this.#input);
    this.addEventListener('command', (event) => {
      const [, name] = (event as Event & { command: string }).command.split('--');
      if (name === 'press') this.press();
      else if (isAction(name)) this.#input.command(name);
    });
  }

  protected abstract [MOVES](): Moves;

  protected [CHANGED]({ settings }: ViewState): void {
    // The player's choices, and stored ones, change properties too.
    for (const name of CHOOSABLE) this.requestUpdate(name, this.#reported[name]);
    this.#reported = settings;
    this.requestUpdate();
  }

  /** A frozen snapshot of the game on the table. Reading it fires nothing. */
  get game(): Required<GameSnapshot> {
    return this[RUNNER].sync().session.snapshot;
  }

  /** Frozen: the buttons that the table offers, the line that says what to do, and what is open. For a toolbar of your own. */
  get offers(): Offers {
    return offersOf(this[RUNNER].view, this.#language.words);
  }

  /** Resolves once the latest change is drawn and its cards have landed. It never rejects or hangs. */
  get settled(): Promise<void> {
    // Only an element that has been in a document ever draws.
    const drawn = this.isConnected ? this.updateComplete : undefined;
    return Promise.allSettled([drawn]).then(() => this.#views.landed);
  }

  /** Starts autoplay. In a match it goes on from turn to turn. */
  play(): void {
    this[RUNNER].run((model) => model.play());
  }

  /** Stops autoplay and the timer, until `resume()`, `play()` or the next flip. */
  pause(): void {
    this[RUNNER].run(({ session }) => session.pause());
  }

  /** Undoes `pause()`: the timer runs again, and autoplay too if the pause stopped it. It turns no card. */
  resume(): void {
    this[RUNNER].run(({ session }) => session.resume());
  }

  /** Plays all that remains of the game, or of the match, now and with every event. */
  finish(): void {
    this[RUNNER].run((model) => model.finish());
  }

  /** Opens `help`, `stats` or, after a loss, `why`. `null` closes what is open. */
  show(what: 'help' | 'stats' | 'why' | null): void {
    const name = nameIn(what);
    if (name === null) this[RUNNER].run(({ session }) => session.show(null));
    else if (name === 'help' || name === 'stats' || name === 'why') this.#input.command(name);
    else this.#refuse('show', name, 'Use help, stats, why or null.');
  }

  /** Does what a person's press of that button does: by default, the main one's. Returns whether it acted. */
  press(action?: Action | (string & {}) | null): boolean {
    const name = nameIn(unlessEvent(action));
    if (!name || isAction(name))
      return this[RUNNER].run(() => this.#input.press((name as Action) || undefined));
    this.#refuse('press', name, `Use an action from offers: ${Object.keys(ACTIONS).join(', ')}.`);
    return false;
  }

  /** Shares the game, as the Share control does. */
  share(): void {
    this.#sharing.share(this.#language.words);
  }

  /** A JSON-safe record of the game and the statistics, or of the match, that every later release can restore. */
  save(): SavedRecord {
    return this[RUNNER].sync().backups.save();
  }

  /** Takes what `save()` gave, or its JSON text. A bad record gives `clock-error` and false, and changes nothing. */
  restore(record: unknown): boolean {
    return this[RUNNER].run(({ backups }) => backups.restore(record));
  }

  /** As `restore`, but it adds the record's games, results and days to those that are here. */
  merge(record: unknown): boolean {
    return this[RUNNER].run(({ backups }) => backups.merge(record));
  }

  /** Removes all that this `persist` name holds in this browser. Every open table of that name starts afresh. */
  forget(): void {
    const { persist } = this[SETTINGS].values;
    this[RUNNER].run(({ dealer }) => {
      dealer.records.forget();
      if (persist) tellOfForgetting(persist, this[RUNNER]);
    });
  }

  /** @ignore For `keepProgress`, which must not bring back what was forgotten. */
  get [Symbol.for('clock-solitaire.timesForgotten')](): number {
    return this[RUNNER].sync().dealer.timesForgotten;
  }

  /** @ignore The element needs its internals, and a subclass may too. A server's elements have none. */
  override attachInternals(): ElementInternals {
    return (this.#internals ??= super.attachInternals?.());
  }

  /** Moves the focus to where play goes on. */
  override focus(options?: FocusOptions): void {
    const move = (): void => focusMain(this.shadowRoot!, options ?? {});
    if (loading && this.isConnected) void this.updateComplete.then(move);
    else if (this.shadowRoot) move();
  }

  override connectedCallback(): void {
    // Asked for first, so that the deal is announced before it is drawn, and is drawn once.
    this[RUNNER].runSoon();
    super.connectedCallback();
    // Lit's hydration support may put the connection off, and then makes it without this method.
    if (!this.renderRoot) return;
    if (!this.#styled) this.#style(this.renderRoot as ShadowRoot);
    // Lit holds early properties back until the first update, but a method may be called sooner.
    if (this.#upgraded && !this.hasUpdated) this.performUpdate();
  }

  /** @ignore The browser takes its style sheets from an element that enters another document. */
  adoptedCallback(): void {
    this.#styled = false;
  }

  /** A root that a server drew holds only a placeholder, so there is nothing in it to hydrate. */
  protected override createRenderRoot(): ShadowRoot {
    const root =
      this.shadowRoot ?? this.attachShadow((this.constructor as typeof TableElement).shadowRootOptions);
    root.replaceChildren();
    this.#style(root);
    return root;
  }

  #style(root: ShadowRoot): void {
    adoptStylesIn(root, (this.constructor as typeof TableElement).elementStyles);
    this.#styled = true;
  }

  protected override render(): TemplateResult {
    return this.#views.render();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    // A flip is drawn as its card leaves, and again as it lands.
    for (const step of ['drawn', 'ready', 'drawn'] as const) {
      await super.getUpdateComplete();
      await this.#views[step];
    }
    return super.getUpdateComplete();
  }

  #refuse(method: string, value: string, reason: string): void {
    const runner = this[RUNNER];
    runner.run(() => runner.refuse(refusal(method, value, reason)));
  }
}

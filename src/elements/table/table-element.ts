import type { TemplateResult } from 'lit';
import { focusMain } from '../../controllers/focus.js';
import { LanguageController } from '../../controllers/language.js';
import { PresenceController } from '../../controllers/presence.js';
import { SessionController } from '../../controllers/session.js';
import { Sharing } from '../../controllers/sharing.js';
import type { Moves } from '../../game/player.js';
import type { Series } from '../../game/series.js';
import type { GameSnapshot } from '../../game/snapshot.js';
import type { Surroundings } from '../../game/world.js';
import { registerLocale, type Words } from '../../locales/registry.js';
import { refusal } from '../../settings/store.js';
import type { SavedRecord } from '../../storage/backup.js';
import { adoptStylesIn } from './adopt-styles.js';
import { SESSION, SettingsElement } from './settings-element.js';
import { styles } from './styles.js';
import { ViewsController } from './views.js';

export const MOVES = Symbol();

/** The moves that a game and a match make differently. */
export type OwnMoves = Omit<Moves, 'pause' | 'resume' | 'share'>;

/** The methods that a game and a match share, and the table that both draw. */
export abstract class TableElement<T extends Series = Series> extends SettingsElement {
  /** @ignore */
  static override styles = styles;

  /** Adds a language, or rewords some texts of one, for every game on the page. */
  static registerLocale = registerLocale;

  protected readonly [SESSION]: SessionController<T>;
  readonly #language: LanguageController;
  readonly #sharing: Sharing;
  readonly #views: ViewsController;
  readonly #moves: Moves;
  /** It was in the page before its tag was defined, and so may have been given properties. */
  readonly #upgraded = this.isConnected;
  #styled = false;

  constructor(
    create: (surroundings: Surroundings, language: LanguageController) => T,
    extraEnglish?: Partial<Words>,
  ) {
    super();
    const language = (this.#language = new LanguageController(this, extraEnglish));
    const session = (this[SESSION] = new SessionController(this, (surroundings) =>
      create(surroundings, language),
    ));
    new PresenceController(this, session);
    this.#sharing = new Sharing(this, session);
    this.#moves = {
      ...this[MOVES](),
      pause: () => this.pause(),
      resume: () => this.resume(),
      share: () => this.share(),
    };
    this.#views = new ViewsController(this, session, language, this.#moves);
    this.addEventListener('command', (event) =>
      this.#onCommand((event as Event & { command: string }).command),
    );
  }

  protected abstract [MOVES](): OwnMoves;

  /** A frozen snapshot of the game on the table. Reading it fires nothing. */
  get game(): GameSnapshot {
    return this[SESSION].sync().game.snapshot;
  }

  /** Resolves once the latest change is drawn and its cards have landed. It never rejects or hangs. */
  get settled(): Promise<void> {
    // Only an element that has been in a document ever draws.
    const drawn = this.isConnected ? this.updateComplete : undefined;
    return Promise.allSettled([drawn]).then(() => this.#views.landed);
  }

  /** Starts autoplay. In a match it goes on from turn to turn. */
  play(): void {
    this[SESSION].run((series) => series.play());
  }

  /** Stops autoplay and the timer, until `resume()`, `play()` or the next flip. */
  pause(): void {
    this[SESSION].run((series) => series.pause());
  }

  /** Undoes `pause()`: the timer runs again, and autoplay too if the pause stopped it. It turns no card. */
  resume(): void {
    this[SESSION].run((series) => series.resume());
  }

  /** Plays all that remains of the game, or of the match, now and with every event. */
  finish(): void {
    this[SESSION].run((series) => series.finish());
  }

  /** Opens `help`, `stats` or, after a loss, `why`. `null` closes what is open. */
  show(what: 'help' | 'stats' | 'why' | null): void {
    const session = this[SESSION];
    const name = what == null ? null : String(what).trim().toLowerCase();
    session.run((series) => {
      if (name === 'help' || name === 'stats')
        series.show(name === 'stats' && series.view.match ? 'scores' : name);
      else if (name === 'why' || name === null) series.show(null, name !== null);
      else session.refuse(refusal('show', name, 'Use help, stats, why or null.'));
    });
  }

  /** Shares the game, as the Share control does. */
  share(): void {
    this.#sharing.share(this.#language.words);
  }

  /** A JSON-safe record of the game and the statistics, or of the match, that every later release can restore. */
  save(): SavedRecord {
    return this[SESSION].sync().save();
  }

  /** Takes what `save()` gave, or its JSON text. A bad record gives `clock-error` and false, and changes nothing. */
  restore(record: unknown): boolean {
    return this[SESSION].run((series) => series.restore(record));
  }

  /** Moves the focus to where play goes on. */
  override focus(options?: FocusOptions): void {
    if (this.shadowRoot) focusMain(this.shadowRoot, options ?? {});
  }

  override connectedCallback(): void {
    // Asked for first, so that the deal is announced before it is drawn, and is drawn once.
    this[SESSION].runSoon();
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
    await super.getUpdateComplete();
    await this.#views.drawn;
    return super.getUpdateComplete();
  }

  /** `<button commandfor command="--flip">` calls the method of that name. */
  #onCommand(command: string): void {
    const name = /^--(\w+)$/.exec(command)?.[1];
    const moves = this.#moves;
    const { view } = this[SESSION].sync();
    if (name === 'help' || name === 'stats' || name === 'why') this.show(name);
    else if (name === 'play' || name === 'finish') this[name]();
    else if (name === 'new') (view.daily?.over ? moves.next : moves.newGame)();
    else if (name === 'flip') (view.match && view.over ? moves.next : moves.flip)();
    else if (/^(pause|resume|undo|restart|share)$/.test(name!)) moves[name as 'undo']?.();
  }
}

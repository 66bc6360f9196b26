import { ContextProvider, type Context } from '@lit/context';
import { isServer, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { CardFacesController } from '../../controllers/card-faces.js';
import { commandsFor } from '../../controllers/commands.js';
import { FitController, hasNoRoom } from '../../controllers/fit.js';
import { PanelFocusController } from '../../controllers/focus.js';
import { Keys } from '../../controllers/keys.js';
import type { LanguageController } from '../../controllers/language.js';
import { MotionController } from '../board/motion.js';
import type { SessionController } from '../../controllers/session.js';
import { soundChange } from '../../controllers/sound.js';
import { windowOf } from '../../controllers/window.js';
import type { Moves } from '../../game/player.js';
import type { ViewState } from '../../game/view-state.js';
import {
  commandsContext,
  facesContext,
  stateContext,
  wordsContext,
  type TableCommands,
} from '../contexts.js';
import { placeholder, table } from './table.js';

type AnyContext = Context<unknown, unknown>;

/** Gives the views their contexts; and once they have all drawn a change, animates it and sounds it. */
export class ViewsController implements ReactiveController {
  /** Resolves when the views have drawn the host's latest update. */
  drawn?: Promise<void>;
  readonly #host: LitElement;
  readonly #session: SessionController;
  readonly #language: LanguageController;
  readonly #faces: CardFacesController;
  readonly #motion: MotionController;
  readonly #commands: TableCommands;
  readonly #keys: Keys;
  readonly #fit: FitController;
  readonly #providers = new Map<AnyContext, ContextProvider<AnyContext, HTMLElement>>();
  #lastDrawn?: ViewState;
  /** The loops whose words the player has been shown. */
  #explained: ViewState['loops'] = null;

  constructor(host: LitElement, session: SessionController, language: LanguageController, moves: Moves) {
    this.#host = host;
    this.#session = session;
    this.#language = language;
    this.#faces = new CardFacesController(host, session);
    this.#motion = new MotionController(host);
    this.#commands = { ...commandsFor(session, moves), drop: (pile, offset) => this.#drop(pile, offset) };
    this.#keys = new Keys(this.#commands, () => [session.sync().view, language.words]);
    new PanelFocusController(host, () => Boolean(session.view?.panel));
    this.#fit = new FitController(host, () => this.#checkWhy());
    host.addController(this);
  }

  get landed(): Promise<void> {
    return this.#motion.landed;
  }

  render(): TemplateResult {
    const { view } = this.#session;
    // `isServer` keeps the placeholder out of a browser's bundle.
    if (isServer && !view) return placeholder(this.#session.values);
    const owner = windowOf(this.#host);
    return table(view!, this.#language.words, this.#keys, owner.top === owner);
  }

  hostUpdate(): void {
    this.#provide(stateContext, this.#session.view!);
    this.#provide(wordsContext, this.#language.words);
    this.#provide(facesContext, this.#faces.faces);
    this.#provide(commandsContext, this.#commands);
  }

  hostUpdated(): void {
    this.drawn = this.#afterViews(this.#session.view!);
  }

  /** From the shadow root, so that none of the protocol's events reaches the host page. */
  #provide<Value>(context: Context<unknown, Value>, value: Value): void {
    const provider =
      this.#providers.get(context) ?? new ContextProvider(this.#host.renderRoot as HTMLElement, { context });
    this.#providers.set(context, provider as ContextProvider<AnyContext, HTMLElement>);
    provider.setValue(value);
  }

  async #afterViews(view: ViewState): Promise<void> {
    const host = this.#host;
    const views = host.renderRoot.querySelectorAll<LitElement>('[data-view]');
    // A view that has never been in the document would wait for ever.
    if (host.isConnected) await Promise.all([...views].map(({ updateComplete }) => updateComplete));
    this.#fit.check();
    const before = this.#lastDrawn;
    this.#lastDrawn = view;
    if (!before) return;
    this.#motion.play(before, view);
    soundChange(host, before, view);
  }

  #drop(pile: number | undefined, offset: string): void {
    this.#motion.drop(pile === this.#session.view!.game.next, offset);
    if (pile) this.#commands.tap(pile);
  }

  /** Where Why?'s words have no room beside the board, they open in a panel first. */
  #checkWhy(): void {
    const { loops } = this.#session.view!;
    if (loops === this.#explained) return;
    this.#explained = loops;
    if (loops && hasNoRoom(this.#host.renderRoot.querySelector('[part~=message]'))) this.#commands.readWhy();
  }
}

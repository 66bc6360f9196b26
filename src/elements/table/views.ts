import { ContextProvider, type Context } from '@lit/context';
import { isServer, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { CardFacesController } from '../../controllers/card-faces.js';
import type { Commands } from '../../controllers/commands.js';
import { FitController, hasNoRoom } from '../../controllers/fit.js';
import { PanelFocusController } from '../../controllers/focus.js';
import { Keys } from '../../controllers/keys.js';
import type { LanguageController } from '../../controllers/language.js';
import { MotionController } from '../board/motion.js';
import type { RunnerController } from '../../controllers/runner.js';
import { soundChange, soundTurn } from '../../controllers/sound.js';
import { windowOf } from '../../controllers/window.js';
import type { ViewState } from '../../game/view-state.js';
import { news } from '../../words/news.js';
import {
  commandsContext,
  facesContext,
  stateContext,
  wordsContext,
  type TableCommands,
} from '../contexts.js';
import { slottedIn } from '../result/result.js';
import { Suspense } from './suspense.js';
import { placeholder, table } from './table.js';

type AnyContext = Context<unknown, unknown>;

/** Gives the views their contexts; and once they have all drawn a change, animates it and sounds it. */
export class ViewsController implements ReactiveController {
  /** Resolves when the views have drawn the host's latest update, which for a flip is when its face shows. */
  drawn?: Promise<void>;
  readonly #host: LitElement;
  readonly #runner: RunnerController;
  readonly #language: LanguageController;
  readonly #faces: CardFacesController;
  readonly #motion: MotionController;
  readonly #suspense: Suspense;
  readonly #commands: TableCommands;
  readonly #keys: Keys;
  readonly #fit: FitController;
  readonly #providers = new Map<AnyContext, ContextProvider<AnyContext, HTMLElement>>();
  #lastDrawn?: ViewState;
  #spoken = '';

  constructor(host: LitElement, runner: RunnerController, language: LanguageController, commands: Commands) {
    this.#host = host;
    this.#runner = runner;
    this.#language = language;
    this.#faces = new CardFacesController(host, runner);
    this.#motion = new MotionController(host);
    this.#suspense = new Suspense(host, (before, from) => this.#turn(before, from));
    this.#commands = { ...commands, letGo: (pile, offset) => this.#letGo(pile, offset) };
    this.#keys = new Keys(this.#commands, () => [runner.latest, language.words]);
    new PanelFocusController(host, () => Boolean(runner.view?.panel));
    this.#fit = new FitController(host, () => this.#placeWhy());
    host.addController(this);
  }

  get landed(): Promise<void> {
    return this.#motion.landed;
  }

  render(): TemplateResult {
    const view = this.#suspense.shown;
    // `isServer` keeps the placeholder out of a browser's bundle.
    if (isServer && !view) return placeholder(this.#runner.values);
    const owner = windowOf(this.#host);
    return table(view, this.#language.words, this.#keys, this.#spoken, owner.top === owner);
  }

  hostUpdate(): void {
    const before = this.#suspense.shown as ViewState | undefined;
    this.#suspense.take(this.#runner.view!);
    const view = this.#suspense.shown;
    const { words } = this.#language;
    if (before)
      this.#spoken =
        (words.match?.news ?? news)(
          before,
          view,
          words,
          slottedIn(this.#host, view.game.status)?.textContent,
        ) ?? this.#spoken;
    this.#provide(stateContext, view);
    this.#provide(wordsContext, words);
    this.#provide(facesContext, this.#faces.faces);
    this.#provide(commandsContext, this.#commands);
  }

  hostUpdated(): void {
    this.drawn = this.#afterViews(this.#suspense.shown);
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
    const { turning } = this.#suspense;
    if (before && before !== view) {
      this.#motion.play(before, view, Boolean(turning));
      soundChange(host, before, view);
    }
    if (turning) await turning.then(() => host.updateComplete);
  }

  #turn(before: ViewState, from: number): Promise<unknown> | undefined {
    const turning = this.#motion.turn(before, from);
    if (turning) soundTurn(this.#host, before);
    return turning;
  }

  #letGo(pile: number | undefined, offset: string): void {
    this.#motion.drop(pile === this.#runner.view!.game.next, offset);
    this.#commands.drop(pile);
  }

  /** Where Why?'s words have no room beside the board, the board makes room for them. */
  #placeWhy(): void {
    const root = this.#host.renderRoot;
    const crowded = Boolean(this.#suspense.shown.loops) && hasNoRoom(root.querySelector('[part~=message]'));
    root.querySelector('[data-stage]')!.toggleAttribute('data-crowded', crowded);
  }
}

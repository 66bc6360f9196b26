import { ContextConsumer, type Context, type ContextEvent } from '@lit/context';
import { LitElement, type PropertyValues } from 'lit';
import { focusMain } from '../controllers/focus.js';
import type { Input } from '../game/input.js';
import type { ViewState } from '../game/view-state.js';
import type { Translator } from '../words/translator.js';
import { inputContext, stateContext, wordsContext } from './contexts.js';

/** A part of the table. All views draw into the game's one shadow root, so parts and slots need no relay. */
export abstract class View extends LitElement {
  declare view: ViewState;
  declare words: Translator;
  declare input: Input;

  constructor() {
    super();
    this.follow('view', stateContext);
    this.follow('words', wordsContext);
    this.follow('input', inputContext);
  }

  /** Keeps a context's value in a property, as reactive state. */
  protected follow<Name extends keyof this>(name: Name, context: Context<unknown, this[Name]>): void {
    const callback = (value: this[Name]): void => {
      const before = this[name];
      this[name] = value;
      this.requestUpdate(name, before);
    };
    new ContextConsumer(this, { context, callback, subscribe: true });
  }

  /** A request for a context is made again uncomposed, so that not even a capturing host hears it. */
  override dispatchEvent(event: Event): boolean {
    const { type, composed, context, contextTarget, callback, subscribe } = event as ContextEvent<
      typeof stateContext
    >;
    if (!context || !composed) return super.dispatchEvent(event);
    const request = new Event(type, { bubbles: true });
    return super.dispatchEvent(Object.assign(request, { context, contextTarget, callback, subscribe }));
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** The focus is not dropped with a control that has run out of use. */
  protected override update(changed: PropertyValues): void {
    const root = this.getRootNode() as ShadowRoot;
    const focused = root.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected) focusMain(root);
  }
}

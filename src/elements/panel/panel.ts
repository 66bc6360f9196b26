import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { focusMain } from '../../controllers/focus.js';
import { asOneText, shareDetail } from '../../controllers/sharing.js';
import { buttonOf } from '../../game/offers.js';
import { has } from '../../game/actions.js';
import { isQuestion, type Question } from '../../game/buttons.js';
import { labelOf } from '../../words/offer-words.js';
import { speedName } from '../../words/notices.js';
import { hasGames, helpLines, panelTitle, resetQuestion } from '../../words/panels.js';
import { button } from '../controls/button.js';
import { viewNamed } from '../define.js';
import { keepWheel } from '../gestures.js';
import { icon } from '../icons.js';
import { count } from '../status/count.js';
import { slider } from '../status/slider.js';
import { View } from '../view.js';
import { statistics } from './stats.js';

/** A dialog over the table. It exists only while one is open. */
export class PanelView extends View {
  /** Reset has been pressed, and waits for Erase. */
  @state()
  private confirming = false;

  #document?: Document;

  override connectedCallback(): void {
    super.connectedCallback();
    (this.#document = this.ownerDocument).addEventListener('keydown', this.#onStrayKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#document?.removeEventListener('keydown', this.#onStrayKey);
  }

  protected override render(): unknown {
    const { view, words } = this;
    const { panel } = view;
    if (!panel) return nothing;
    const asks = isQuestion(panel);
    const title = panelTitle(view, words);
    // The host's page stays in use, so this is not modal.
    const dialog = html`<div
      part="panel"
      class="panel"
      role="dialog"
      aria-label=${title}
      tabindex="-1"
      @keydown=${this.#keepTab}
    >
      ${asks ? this.#ask(panel, title) : panel === 'replay' ? this.#lookBack(title) : this.#sheet(title)}
    </div>`;
    return html`<div
        class="shade ${panel}"
        tabindex="-1"
        data-means="close"
        @keydown=${this.#keepTab}
        @click=${this.#close}
      ></div>
      <div class="dock ${asks ? 'asks' : panel}">${dialog}</div>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.get('confirming') === false)
      this.querySelector('.answers')?.scrollIntoView?.({ block: 'nearest' });
    if (!changed.has('view') || changed.get('view')?.panel === this.view.panel) return;
    const text = this.querySelector('textarea');
    const first = text ?? this.querySelector<HTMLElement>('[data-first], [type=range]');
    first?.focus({ preventScroll: true });
    // A game that is inert takes no focus, and does not move the page either.
    if (first !== (this.getRootNode() as ShadowRoot).activeElement) return;
    text?.select();
    // The link comes last.
    text?.scroll?.(0, text.scrollHeight);
    this.querySelector('[part~=panel]')?.scrollIntoView?.({ block: 'nearest' });
  }

  #sheet(title: string): TemplateResult {
    const { view, words } = this;
    const { panel } = view;
    return html`<header role="none" data-fit>
        <b role="heading" aria-level="2" .textContent=${panel === 'share' ? words.say('copy') : title}></b>
        <span .textContent=${panel === 'more' && has(view, 'speed') ? speedName(view, words) : ''}></span>
        ${this.#closeButton()}
      </header>
      <div
        class="page"
        role="group"
        tabindex=${panel === 'more' || panel === 'scores' ? -1 : 0}
        aria-label=${title}
        ?data-fit=${panel === 'more'}
        @wheel=${keepWheel}
      >
        ${this.#page()}
      </div>`;
  }

  /** It takes the place of all that is beside the board, so it has the count too. */
  #lookBack(title: string): TemplateResult {
    return html`<b role="heading" aria-level="2" .textContent=${title}></b>
      <div class="status" data-fit>${count(this)}</div>
      ${slider(this)}${this.#closeButton()}`;
  }

  #closeButton(): TemplateResult {
    const label = this.words.say('dismiss');
    return html`<button
      part="button"
      class="dismiss"
      type="button"
      tabindex="0"
      title=${label}
      aria-label=${label}
      data-first
      @click=${this.#close}
    >
      ${icon('dismiss')}
    </button>`;
  }

  #page(): unknown {
    const { view, words, input } = this;
    switch (view.panel) {
      case 'more':
        return view.offers.more.map((offer) => button(this, offer, 'more'));
      case 'help':
        return helpLines(view, words).map((line) => html`<p .textContent=${line}></p>`);
      case 'stats':
        return html`${statistics(view, words)}${this.#reset()}`;
      case 'scores':
        return viewNamed('scoreboard');
      case 'share':
        return html`<textarea
          readonly
          rows="9"
          aria-label=${words.say('copy')}
          .value=${asOneText(shareDetail(view, words))}
        ></textarea>`;
      default:
        return html`<p .textContent=${words.say(view.storageFault ?? 'refused')}></p>
          ${view.storageFault === 'damaged' ? this.#answer(words.say('erase'), () => input.eraseDamaged()) : nothing}`;
    }
  }

  #ask(question: Question, title: string): TemplateResult {
    const { view, words, input } = this;
    const yes = labelOf(buttonOf(view, question), view, words);
    return html`<div class="page" @wheel=${keepWheel}>
      <p .textContent=${title}></p>
      <div class="answers">
        ${this.#answer(words.say(view.match?.over ? 'notYet' : 'keepPlaying'), () => this.#close(), '', true)}
        ${this.#answer(yes, () => input.confirm(question), question)}
      </div>
    </div>`;
  }

  #answer(label: string, act: (event: MouseEvent) => void, part = '', first = false): TemplateResult {
    return html`<button
      part="button ${part}"
      type="button"
      tabindex="0"
      class="answer ${part && 'lit'}"
      ?data-first=${first}
      .textContent=${label}
      @click=${act}
    ></button>`;
  }

  /** Reset becomes "Keep them", so that a double tap erases nothing. */
  #reset(): unknown {
    const { confirming, input, words } = this;
    const { settings, stats, storageFault } = this.view;
    if (settings.readonly || storageFault === 'newer' || !(hasGames(stats!) || storageFault)) return nothing;
    const erase = (): void => {
      this.confirming = false;
      // The button that has the focus is about to go.
      focusMain(this);
      input.eraseStats();
    };
    return html`${confirming ? html`<b role="alert" .textContent=${resetQuestion(this.view, words)}></b>` : nothing}
      <div class="answers">
        ${this.#answer(words.say(confirming ? 'cancel' : 'reset'), () => (this.confirming = !confirming))}
        ${confirming ? this.#answer(words.say('erase'), erase) : nothing}
      </div>`;
  }

  /** A reader that has read on past the panel leaves the focus on nothing, and Escape should still close it. */
  readonly #onStrayKey = ({ key, target, defaultPrevented }: KeyboardEvent): void => {
    if (key !== 'Escape' || target !== this.ownerDocument.body || defaultPrevented) return;
    // From inside the panel, the focus goes back to what opened it.
    focusMain(this);
    this.#close();
  };

  #close(): void {
    this.input.close();
  }

  /** Tab goes round the panel, and not out to the page behind it. */
  #keepTab(event: KeyboardEvent): void {
    if (event.key !== 'Tab') return;
    const stops = [...this.querySelectorAll<HTMLElement>('input, textarea, [tabindex="0"]')];
    const at = stops.indexOf(event.target as HTMLElement);
    stops.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % stops.length)!.focus();
    event.preventDefault();
  }
}

import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { spotOf } from '../../controllers/commands.js';
import { asOneText, shareDetail } from '../../controllers/sharing.js';
import type { Panel } from '../../game/view-state.js';
import type { Words } from '../../locales/registry.js';
import { reasonForLoss, speedName } from '../../locales/sentences.js';
import { button } from '../controls/button.js';
import { icon } from '../icons.js';
import { slider } from '../status/slider.js';
import { View } from '../view.js';
import { statistics } from './stats.js';

const paragraph = (text: string): TemplateResult => html`<p .textContent=${text}></p>`;

/** A dialog over the table. It exists only while one is open. */
export class PanelView extends View {
  /** Reset has been pressed, and waits for Erase. */
  @state() private confirming = false;

  protected override render(): unknown {
    const { view, words } = this;
    const { panel, offers } = view;
    if (!panel) return nothing;
    const title = words.say(panel === 'scores' ? 'scoreboard' : panel === 'why' ? 'whyLabel' : panel);
    const speed = panel === 'more' && offers.more.some(({ control }) => control === 'speed');
    return html`<div class="shade ${panel}" tabindex="-1" @keydown=${this.#keepTab} @click=${this.#onShade}>
      <div part="panel" class="panel" role="dialog" aria-modal="true" aria-label=${title}>
        <header data-fit>
          <b
            role=${speed ? 'status' : nothing}
            .textContent=${speed ? speedName(view, words) : panel === 'share' ? words.say('copy') : title}
          ></b>
          <button
            part="button"
            type="button"
            title=${words.say('dismiss')}
            aria-label=${words.say('dismiss')}
            data-first
            @click=${this.#close}
          >
            ${icon('dismiss')}
          </button>
        </header>
        <div class="page" role="group" tabindex=${panel === 'more' ? -1 : 0} aria-label=${title}>
          ${this.#page(panel)}
        </div>
      </div>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('view') || changed.get('view')?.panel === this.view.panel) return;
    const text = this.querySelector('textarea');
    (text ?? this.querySelector<HTMLElement>('[data-first]'))?.focus({ preventScroll: true });
    text?.select();
    // The link comes last.
    text?.scroll?.(0, text.scrollHeight);
    this.querySelector('[part~=panel]')?.scrollIntoView?.({ block: 'nearest' });
  }

  #page(panel: Panel): unknown {
    const { view, words, commands } = this;
    switch (panel) {
      case 'more':
        return html`${view.offers.more.map((offer) => button(this, offer, `more ${offer.action}`))}
        ${view.offers.replay ? slider(this) : nothing}`;
      case 'help':
        return this.#help();
      case 'stats':
        return view.stats ? html`${statistics(view.stats, words)}${this.#reset()}` : nothing;
      case 'why':
        return paragraph(reasonForLoss(view, words));
      case 'scores':
        return html`<clock-solitaire-scoreboard-view></clock-solitaire-scoreboard-view>`;
      case 'share':
        return html`<textarea
          readonly
          rows="9"
          aria-label=${words.say('copy')}
          .value=${asOneText(shareDetail(view, words))}
        ></textarea>`;
      case 'unsaved':
        return html`${paragraph(words.say(view.storageFault ?? 'refused'))}
        ${view.storageFault === 'damaged' ? this.#answer('erase', (event) => commands.eraseDamaged(spotOf(event, 'erase'))) : nothing}`;
      default:
        return html`${paragraph(words.say('confirmLeave'))}
          <div class="answers">
            ${this.#answer('keepPlaying', (event) => this.#close(event))}
            ${this.#answer(panel, (event) => commands.press({ action: panel, control: panel }, spotOf(event, 'yes')), panel)}
          </div>`;
    }
  }

  #answer(label: keyof Words, act: (event: MouseEvent) => void, control = ''): TemplateResult {
    return html`<button
      part="button ${control}"
      type="button"
      class="answer"
      .textContent=${this.words.say(label)}
      @click=${act}
    ></button>`;
  }

  #help(): TemplateResult[] {
    const { settings, limit } = this.view;
    const placing = settings.mode === 'place';
    const texts: (keyof Words | false)[] = [
      'helpRules',
      'helpGoal',
      placing && 'helpPlace',
      placing && limit !== null && 'helpCountdown',
      settings.variant === 'watch' && 'helpWatch',
    ];
    return texts.flatMap((key) => (key ? paragraph(this.words.say(key)) : []));
  }

  /** Reset becomes "Keep them", so that a double tap erases nothing. */
  #reset(): unknown {
    const { confirming, commands, words } = this;
    if (this.view.settings.readonly) return nothing;
    const erase = (): void => {
      this.confirming = false;
      commands.resetStats();
    };
    return html`<div class="answers">
      ${this.#answer(confirming ? 'cancel' : 'reset', () => (this.confirming = !confirming))}
      ${confirming ? html`${this.#answer('erase', erase)}<b role="alert" .textContent=${words.say('confirmReset')}></b>` : nothing}
    </div>`;
  }

  #close(event: MouseEvent): void {
    this.commands.close(spotOf(event, 'close'));
  }

  #onShade(event: MouseEvent): void {
    if (event.target === event.currentTarget) this.#close(event);
  }

  /** Tab goes round the panel, and not out to the page behind it. */
  #keepTab(event: KeyboardEvent): void {
    if (event.key !== 'Tab') return;
    const stops = [...this.querySelectorAll<HTMLElement>('button, input, textarea, [tabindex="0"]')];
    const at = stops.indexOf(event.target as HTMLElement);
    stops.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % stops.length)!.focus();
    event.preventDefault();
  }
}

import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import {
  detail,
  headline,
  news,
  noticeText,
  replayLine,
  scoreParts,
  verdict,
} from '../../locales/sentences.js';
import { hasDial } from '../../settings/schema.js';
import { button } from '../controls/button.js';
import { View } from '../view.js';
import { confetti } from './confetti.js';

const NOTICE_TIME = 2000;

/** What is said on the board itself, and to a screen reader: the result, a replay's ribbon, a passing notice. */
export class ResultView extends View {
  @state() private spoken = '';
  @state() private notice = '';
  /** The host has its own words for this result. */
  @state() private slotted = false;
  #noticeTimer?: ReturnType<typeof setTimeout>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#showNotice('');
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { view, words } = this;
    const before = changed.get('view');
    if (!before) return;
    this.spoken = news(before, view, words) ?? this.spoken;
    if (view.notice !== before.notice) this.#showNotice(view.notice ? noticeText(view, words) : '');
    if (view.game.status !== before.game.status) this.slotted = false;
  }

  protected override render(): TemplateResult {
    const { view, words, notice } = this;
    const { over, result, loops, waiting, match, settings } = view;
    const replay = result && !over ? replayLine(view, words) : '';
    const celebrates = over && !loops && (result!.outcome === 'won' || Boolean(match?.over));
    const rows = !hasDial(settings);
    // A board alone has no other place to say that nothing is being saved.
    const warns = view.storageFault && settings.layout === 'board' && !settings.readonly;
    return html`${celebrates ? confetti() : nothing}${warns ? button(this, { action: 'unsaved', control: 'unsaved' }, 'corner') : nothing}
      <div role="status" class="announcer" aria-live=${waiting ? 'off' : 'polite'}>
        <span class="spoken" .textContent=${this.spoken}></span>
        ${over && !loops ? this.#result(celebrates) : nothing}
      </div>
      ${
        notice || replay
          ? html`<b
              part=${replay && !notice ? 'result' : nothing}
              class=${classMap({ ribbon: true, rows, wrong: Boolean(notice) && view.notice?.about === 'mistake' })}
              aria-hidden=${notice ? 'true' : nothing}
              .textContent=${notice || replay}
            ></b>`
          : nothing
      }`;
  }

  #result(lit: boolean): TemplateResult {
    const { view, words, slotted } = this;
    const { match, game } = view;
    const [cards, ...rest] = scoreParts(view, words);
    const decided = Boolean(match?.over);
    const [first, last] = decided
      ? verdict(match!, words)
      : [headline(view, words), `${cards}\n${words.join(...rest)}`];
    return html`<div part="result" class=${classMap({ result: true, lit, slotted, decided })} data-fit>
      <slot name=${game.status} @slotchange=${this.#onSlotChange}>
        <b .textContent=${first}></b> <i .textContent=${decided ? '' : detail(view, words)}></i>
        <span .textContent=${last}></span>
      </slot>
    </div>`;
  }

  #onSlotChange({ target }: Event): void {
    this.slotted = (target as HTMLSlotElement).assignedNodes().length > 0;
  }

  #showNotice(text: string): void {
    this.notice = text;
    clearTimeout(this.#noticeTimer);
    if (text) this.#noticeTimer = setTimeout(() => (this.notice = ''), NOTICE_TIME);
  }
}

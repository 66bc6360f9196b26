import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { headline, noticeText, resultLines } from '../../locales/sentences.js';
import { hasDial } from '../../settings/schema.js';
import { loopWords } from '../board/why.js';
import { button } from '../controls/button.js';
import { View } from '../view.js';

const NOTICE_TIME = 2000;

/** What is said on the board itself: the result, Why?'s words, a replay's ribbon, a passing notice. */
export class ResultView extends View {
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
    if (view.notice !== before.notice) this.#showNotice(view.notice ? noticeText(view, words) : '');
    if (view.game.status !== before.game.status) this.slotted = false;
  }

  protected override render(): TemplateResult {
    const { view, words, notice } = this;
    const { over, result, loops, settings } = view;
    const replay = result && !over ? `${words.say('replay')}\n${headline(view, words)}` : '';
    const rows = !hasDial(settings);
    // A board alone has no other place to say that nothing is being saved.
    const warns = view.storageFault && settings.layout === 'board' && !settings.readonly;
    return html`${warns ? button(this, { action: 'unsaved', control: 'unsaved' }, 'corner') : nothing}
    ${loops ? html`<div class="caption" data-fit>${loopWords(view, words)}</div>` : over ? this.#result(rows) : nothing}
    ${
      notice || replay
        ? html`<b
            part=${replay && !notice ? 'result' : nothing}
            class=${classMap({ ribbon: true, rows, wrong: Boolean(notice) && view.notice?.about === 'mistake' })}
            aria-hidden=${notice ? 'true' : nothing}
            data-fit
            .textContent=${notice || replay}
          ></b>`
        : nothing
    }`;
  }

  #result(rows: boolean): TemplateResult {
    const { view, words, slotted } = this;
    const { match, game } = view;
    const [lead, detail, rest] = resultLines(view, words);
    const decided = Boolean(match?.over);
    const lit = decided || game.status === 'won';
    // A loss leads with its number.
    const pieces = lit ? [lead] : lead.split(/(\p{N}+)/u);
    return html`<div
      part="result"
      class=${classMap({ result: true, lit, rows, slotted, roomy: slotted || decided })}
      data-fit
    >
      <slot name=${game.status} @slotchange=${this.#onSlotChange}>
        <b>${pieces.map((piece) => html`<span .textContent=${piece}></span>`)}</b>
        <i .textContent=${detail}></i> <i .textContent=${rest}></i>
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

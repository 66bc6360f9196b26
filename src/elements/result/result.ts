import { html, nothing, type TemplateResult } from 'lit';
import { slottedIn } from '../../controllers/announcer.js';
import { buttonOf } from '../../game/offers.js';
import { ribbonText } from '../../words/notices.js';
import { resultLines } from '../../words/results.js';
import { hasDial } from '../../settings/schema.js';
import { classes } from '../classes.js';
import { loopWords } from '../board/why.js';
import { button } from '../controls/button.js';
import { View } from '../view.js';

/** What is said on the board itself: the result, Why?'s words, a ribbon, and the buttons in its corners. */
export class ResultView extends View {
  protected override render(): TemplateResult {
    const { view, words } = this;
    const { over, result, loops, settings, notice, storageFault } = view;
    const ribbon = ribbonText(view, words);
    const replay = result && !over && !notice;
    const rows = !hasDial(settings);
    return html`${storageFault && !settings.readonly ? button(this, buttonOf(view, 'unsaved'), 'corner') : nothing}
    ${this.#swap()}
    ${loops ? html`<div class="caption" data-fit>${loopWords(view, words)}</div>` : over ? this.#result(rows) : nothing}
    ${
      ribbon
        ? html`<b
            part=${replay ? 'result' : nothing}
            class=${classes({ ribbon: true, rows, wrong: notice?.about === 'mistake' })}
            aria-hidden=${replay ? nothing : 'true'}
            data-ribbon
            data-fit
            .textContent=${ribbon}
          ></b>`
        : nothing
    }`;
  }

  /** With no main button to confirm Watch's pick, one stands in a corner far from that pile. */
  #swap(): unknown {
    const { view } = this;
    const { picked, offers } = view;
    if (!picked || offers.main?.action === 'swap') return nothing;
    const below = picked < 3 || picked > 9;
    return html`<div class=${classes({ confirm: true, below })}>
      ${button(this, buttonOf(view, 'swap'), 'corner')}
    </div>`;
  }

  #result(rows: boolean): TemplateResult {
    const { view, words } = this;
    const { game } = view;
    const slotted = Boolean(slottedIn((this.getRootNode() as ShadowRoot).host, game.status));
    const [lead, detail, rest] = resultLines(view, words);
    const lit = game.status === 'won';
    // A loss leads with its number.
    const pieces = lit ? [lead] : lead.split(/(\p{N}+)/u);
    // Ours are not the slot's fallback, which screenshot libraries leave out.
    return html`<div part="result" class=${classes({ result: true, lit, rows, slotted })} data-fit>
      <slot name=${game.status} @slotchange=${(): void => this.requestUpdate()}></slot>
      <div class="own" ?hidden=${slotted}>
        <b>${pieces.map((piece) => html`<span .textContent=${piece}></span>`)}</b>
        <i .textContent=${detail}></i> <i .textContent=${rest}></i>
      </div>
    </div>`;
  }
}

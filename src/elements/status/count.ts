import { html, type TemplateResult } from 'lit';
import { DECK_SIZE } from '../../engine/cards.js';
import type { View } from '../view.js';

/** The cards turned. A tight box shows it as 12/52. */
export function count({ view: { revealed }, words }: View): TemplateResult {
  return html`<b class="count" data-short="${words.number(revealed)}/${words.number(DECK_SIZE)}"
    ><span .textContent=${words.say('cardsRevealed', { n: revealed })}></span
  ></b>`;
}

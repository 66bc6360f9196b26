// Why a deal was lost: a loop of piles that wait for one another, in arrows and in words. `data-step` says when each comes.
import { html, svg, type TemplateResult } from 'lit';
import { rankOf } from '../../engine/cards.js';
import type { Loop, ViewState } from '../../game/view-state.js';
import { stepsOfLoss } from '../../words/results.js';
import type { Translator } from '../../words/translator.js';
import type { Geometry, Point } from './geometry.js';

/** Drawn along the x axis and then turned, it starts and ends clear of the numerals. */
function arrow([x, y]: Point, [toX, toY]: Point, step: number): TemplateResult {
  const length = Math.hypot(toX - x, toY - y);
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const line = length
    ? `M3.6 1Q${length / 2} ${1 + length / 12} ${length - 3.8} 1m-2.2-.9l2.2.9-1.5 1.9`
    : 'M2.5-3.2A4.1 4.1 0 1 1-1.5-3.8m-2.2-.6l2.2.6-.9 2';
  return svg`<path transform="translate(${x} ${y})rotate(${degrees})" d=${line} data-step=${step + 0.5} />`;
}

/** Each goes from a pile to the one that it waits for. */
export const loopArrows = (loop: Loop, { numeral }: Geometry): TemplateResult =>
  html`<svg class="loop" viewBox="0 0 100 100" aria-hidden="true">
    ${loop.map(({ pile, card }, at) => arrow(numeral(rankOf(card)), numeral(pile), at))}
  </svg>`;

export const loopWords = (view: ViewState, words: Translator): TemplateResult =>
  html`<p>
    ${stepsOfLoss(view, words).map(
      (text, at) => html`<span data-step=${at} .textContent=${text && text + words.say('space')}></span>`,
    )}
  </p>`;

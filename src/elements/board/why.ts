// Why a deal was lost: the loops that its bottom cards make.
import { html, svg, type TemplateResult } from 'lit';
import type { Geometry, Point } from './geometry.js';
import type { Loop } from '../../game/view-state.js';

/** Drawn along the x axis and then turned, it starts and ends clear of the numerals. */
function arrow([x, y]: Point, [toX, toY]: Point): TemplateResult {
  const length = Math.hypot(toX - x, toY - y);
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const line = length
    ? `M3.2 1Q${length / 2} ${1 + length / 9} ${length - 3.4} 1m-2.2-.9l2.2.9-1.5 1.9`
    : 'M2.5-3.2A4.1 4.1 0 1 1-1.5-3.8m-2.2-.6l2.2.6-.9 2';
  return svg`<path transform="translate(${x} ${y})rotate(${degrees})" d=${line} />`;
}

export const loopArrows = (loops: Loop[], { numeral }: Geometry): TemplateResult =>
  html`<svg class="loops" viewBox="0 0 100 100" aria-hidden="true">
    ${loops.map(
      (loop) =>
        svg`<g>${loop.map(({ pile }, at) => arrow(numeral(pile), numeral(loop[(at + 1) % loop.length].pile)))}</g>`,
    )}
  </svg>`;

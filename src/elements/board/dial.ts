import { html, type TemplateResult } from 'lit';
import type { Variant } from '../../engine/variants.js';

/**
 * Marks are dashes of a circle's outline, which `pathLength` counts in minutes. The circles are turned by half
 * a step, so that no mark lies where the outline begins and ends.
 */
export const dial = html`<svg part="dial" class="dial" viewBox="-50 -50 100 100" aria-hidden="true">
  <circle class="rim" r="49.3" />
  <circle class="minutes" r="47.6" pathLength="60" transform="rotate(-3)" />
  <circle class="chapter" r="25.8" />
  <circle class="chapter" r="17.2" />
  <circle class="hours" r="15.8" pathLength="12" transform="rotate(-15)" />
</svg>`;

export const cloth = html`<div part="dial" class="cloth"></div>`;

const CLOCK_HAND =
  'M-1.4 0l.8-17.6h1.2L1.4 0a1.4 1.4 0 0 1-2.8 0zM0-25.6a4.1 4.1 0 1 0 .01 0zm0 .8a3.3 3.3 0 1 1-.01 0zM-1.3-25.3L0-29l1.3 3.7z';
const SHADOW = 'M-7 0L-2.5-30 0-48 7 0z';

/** The clock's hand, or the gnomon's shadow. With no hour to show, it is put away behind the Kings. */
export const hand = (variant: Variant, hour: number | null): TemplateResult =>
  html`<div class="hand" data-hand .style=${`transform:${hour ? `rotate(${hour * 30}deg)` : 'scale(0)'}`}>
    <svg viewBox="-8 -50 16 52" aria-hidden="true">
      <path d=${variant === 'sundial' ? SHADOW : CLOCK_HAND} />
    </svg>
  </div>`;

/** The rim burns down with a countdown. */
export const fuse = (fraction: number): TemplateResult =>
  html`<svg class="fuse" viewBox="-50 -50 100 100" aria-hidden="true">
    <circle r="48.5" pathLength="1" stroke-dasharray="0 ${fraction} 1" transform="rotate(-90)" />
  </svg>`;

/** A crown lights up for each King found. */
export function crowns(found: number): TemplateResult {
  const row = (from: number, to: number): string =>
    [1, 11, 21, 31]
      .slice(from, to)
      .map((x) => `M${x} 1l2 3 2-3 2 3 2-3-1 6h-6z`)
      .join('');
  return html`<svg class="crowns" viewBox="0 0 40 8" aria-hidden="true">
    <path d=${row(0, found)} />
    <path class="unfound" d=${row(found, 4)} />
  </svg>`;
}

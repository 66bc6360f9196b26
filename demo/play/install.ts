// An iPhone's browser never offers to install a page, and may forget its storage. So the page says how, and early.
import { html, type TemplateResult } from 'lit';
import { words } from './language.js';
import { recall, remember } from './remembered.js';

const { userAgent, maxTouchPoints, standalone } = navigator as Navigator & { standalone?: boolean };

/** An iPad calls itself a Macintosh. */
export const installsByHand =
  !standalone && (/iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1));

export function installHint(showHow: () => void, redraw: () => void): TemplateResult | undefined {
  if (!installsByHand || recall('install-hint')) return undefined;
  const dismiss = (): void => {
    remember('install-hint', 'dismissed');
    redraw();
  };
  return html`<p>${words.installHint}</p>
    <button type="button" class="plain" aria-haspopup="dialog" @click=${showHow}>${words.how}</button>
    <button type="button" aria-label=${words.notNow} @click=${dismiss}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="m7 7 10 10M17 7 7 17" /></svg>
    </button>`;
}

export const installSteps = (move: () => void): TemplateResult =>
  html`<div class="prose">
    <p>${words.installWhy}</p>
    <ol>
      ${words.installSteps.map((step) => html`<li>${step}</li>`)}
    </ol>
    <p>${words.installEmpty}</p>
    <div class="buttons"><button type="button" class="gold" @click=${move}>${words.move}</button></div>
  </div>`;

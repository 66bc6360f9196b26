import { html, type TemplateResult } from 'lit';
import { inDigits } from './language.js';

export const figures = (byName: Record<string, number>): TemplateResult =>
  html`<dl class="figures">
    ${Object.entries(byName).map(
      ([name, value]) =>
        html`<div>
          <dt .textContent=${name}></dt>
          <dd .textContent=${inDigits(value)}></dd>
        </div>`,
    )}
  </dl>`;

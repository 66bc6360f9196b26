import { html, nothing } from 'lit';
import { View } from '../view.js';
import { button } from './button.js';

/** The main button, and the few that matter beside it. */
export class ControlsView extends View {
  protected override render(): unknown {
    const { main, row } = this.view.offers;
    if (!main && !row.length) return nothing;
    return html`<div part="controls" class="controls">
      ${main ? button(this, main, 'main') : nothing}
      <div class="row" data-fit>
        ${row.slice(0, -1).map((offer) => button(this, offer, 'row'))}
        ${row.length ? button(this, row.at(-1)!, 'row') : nothing}
      </div>
    </div>`;
  }
}

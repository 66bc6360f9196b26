import { html, nothing, type TemplateResult } from 'lit';
import { PLAYERS, WAYS, type Choice } from './ways.js';

const current = (is: boolean): 'page' | typeof nothing => (is ? 'page' : nothing);

/** The links to free play and to a match. `install` is there while the browser offers to. */
export const games = ({ way, query }: Choice, install?: () => void): TemplateResult =>
  html`<div class="ways">
      ${Object.entries(WAYS).map(
        ([key, { name, about, icon }]) =>
          html`<a href="?way=${key}" aria-current=${current(key === way)}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>
            <b>${name}</b> <span>${about}</span>
          </a>`,
      )}
    </div>
    <h3>A match: how many are playing?</h3>
    <div class="players">
      ${PLAYERS.map(
        (count) =>
          html`<a
            href="?players=${count}"
            aria-label="${count} players"
            aria-current=${current(count === query.players)}
            >${count}</a
          >`,
      )}
    </div>
    <p class="note">
      ${install ? html`<button type="button" @click=${install}>Install</button>` : nothing}
      <a href="../">Put the game on your own page</a>
    </p>`;

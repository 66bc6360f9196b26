import { html, nothing, type TemplateResult } from 'lit';
import { words } from './language.js';
import { PLAYERS, WAYS, type Choice, type WayName } from './ways.js';

const current = (is: boolean): 'page' | typeof nothing => (is ? 'page' : nothing);

/** The links to free play and to a match. `install` is there while the page can be installed. */
export const games = ({ way, query }: Choice, install?: () => void): TemplateResult =>
  html`<div class="ways">
      ${Object.entries(WAYS).map(
        ([key, { icon }]) =>
          html`<a href="?way=${key}" aria-current=${current(key === way)}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>
            <b>${words[key as WayName][0]}</b> <span>${words[key as WayName][1]}</span>
          </a>`,
      )}
    </div>
    <h3>${words.howMany}</h3>
    <div class="players">
      ${PLAYERS.map(
        (count) =>
          html`<a
            href="?players=${count}"
            aria-label=${words.players(count)}
            aria-current=${current(count === query.players)}
            >${count}</a
          >`,
      )}
    </div>
    <p class="note">
      ${install ? html`<button type="button" class="gold" @click=${install}>${words.install}</button>` : nothing}
      <a href="../odds.html">${words.odds}</a>
      <a href="../">${words.embed}</a>
    </p>`;

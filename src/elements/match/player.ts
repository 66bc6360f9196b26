// How a player is drawn wherever they appear.
import { html, nothing, type TemplateResult } from 'lit';
import { lettersOf } from '../../game/player-names.js';
import type { Standing } from '../../game/standings.js';
import type { Translator } from '../../words/translator.js';

/** Names that share fewer letters than this differ soon enough. */
const ALIKE = 5;

/** Their number on their colour, so that the colour is never the only sign. */
export const badge = (player: number, words: Translator): TemplateResult =>
  html`<i class="badge" data-player=${player} data-text=${words.number(player)} aria-hidden="true"></i>`;

/** A place, and the player's colour. Their number would read as a second place. */
export const placing = ({ place, player }: Standing, words: Translator): TemplateResult =>
  html`<b .textContent=${words.say('place', { n: place })}></b
    ><i class="badge dot" data-player=${player}></i>`;

export const crown = html`<svg class="crown" viewBox="0 0 10 8" aria-hidden="true">
  <path d="M0 1l2.7 3L5 0l2.3 4L10 1 9 8H1z" fill="currentColor" />
</svg>`;

const lastWord = (name: string): string => name.slice(name.lastIndexOf(' ') + 1);

/** The beginning of a name that would not tell it from another. It ends at a word where it can, since Arabic letters join. */
function sharedStart(name: string, standings: Standing[]): string {
  const letters = lettersOf(name);
  const others = standings.map((each) => each.name).filter((other) => other !== name);
  const lengths = others.map((other) => {
    const theirs = lettersOf(other);
    return letters.findIndex((letter, at) => letter !== theirs[at]);
  });
  const length = Math.max(...lengths);
  if (length < ALIKE) return '';
  const last = lastWord(name);
  const tells = last !== name && others.every((other) => !lastWord(other).startsWith(last.slice(0, 2)));
  const shared = letters.slice(0, length).join('');
  return tells ? name.slice(0, -last.length) : shared.replace(/ \S+$/, ' ');
}

/** A name on one line. Where it has to be cut, what it shares with another player's goes first. */
export function shortName(name: string, standings: Standing[]): TemplateResult {
  const start = sharedStart(name, standings);
  const rest = html`<span .textContent=${name.slice(start.length)}></span>`;
  return html`<bdi class="name ${start.endsWith(' ') ? 'two-words' : ''}" translate="no" title=${name}
    >${start ? html`<span class="shared" .textContent=${start}></span>` : nothing}${rest}</bdi
  >`;
}

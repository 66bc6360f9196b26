import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { playerName } from '../../locales/names.js';
import { verdict } from '../../locales/results.js';
import { View } from '../view.js';

/** Whose turn it is, or who won. Where a sentence does not fit, the name alone is shown. */
export class BannerView extends View {
  protected override render(): TemplateResult {
    const { view, words } = this;
    const match = view.match!;
    const { turn, rounds, standings, over } = match;
    const name = playerName(turn.name, words);
    const [headline, detail] = over
      ? verdict(match, words)
      : [view.over ? name : words.say('turn', { name }), words.say('round', { n: turn.round, rounds })];
    const players = over ? standings.filter(({ place }) => place === 1) : [turn];
    // The result on the dial speaks the verdict.
    return html`<div
      part="banner"
      class=${classMap({ banner: true, decided: over })}
      role="status"
      aria-live=${view.running || over ? 'off' : 'polite'}
      data-fit
    >
      <i class="badge" data-text=${over ? '★' : words.number(turn.player)} aria-hidden="true"></i>
      <b .textContent=${headline}></b>
      <bdi data-text=${players.map(({ name }) => name).join(', ')} aria-hidden="true"></bdi>
      <span .textContent=${detail}></span>
    </div>`;
  }
}

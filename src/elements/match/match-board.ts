import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { focusMain } from '../../controllers/focus.js';
import { stakeIn } from '../../words/match-lines.js';
import { classes } from '../classes.js';
import { View } from '../view.js';
import { badge, crown } from './player.js';
import { podium } from './podium.js';

/** What a match adds to the board: the stake in a corner while a turn lasts, and at last the podium. */
export class MatchBoardView extends View {
  protected override render(): unknown {
    const { match, over, loops } = this.view;
    if (match!.decided) return loops ? nothing : podium(this);
    return over ? nothing : this.#stake();
  }

  /** The podium covers the piles, so the focus leaves them. */
  protected override updated(changed: PropertyValues<this>): void {
    const arrived = this.view.match!.decided && !changed.get('view')?.match!.decided;
    const root = this.getRootNode() as ShadowRoot;
    if (arrived && root.activeElement?.closest('[part~=board]')) focusMain(root);
  }

  /** The line beside the board says the same in full, but a small box has no such line. */
  #stake(): unknown {
    const { view, words } = this;
    const stake = stakeIn(view);
    const ahead = stake.kind === 'took' || stake.kind === 'leads';
    const plate = (...content: unknown[]): unknown =>
      keyed(
        stake.kind,
        html`<div class=${classes({ stake: true, [stake.kind]: true })} aria-hidden="true" data-fit>
          ${content}
        </div>`,
      );
    const line = (text: string): TemplateResult => html`<span .textContent=${text}></span>`;
    if (ahead) return plate(crown, line(words.say('inLead')));
    if (stake.kind === 'win') return plate(line(words.say('winToLead')));
    if (stake.kind !== 'cards') return plate(badge(view.match!.turn.player, words));
    const count = words.number(stake.cards);
    const [before, after = ''] = words.say('toLead', { n: stake.cards }).split(count);
    return plate(line(before), html`<b .textContent=${count}></b>`, line(after));
  }
}

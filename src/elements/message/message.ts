import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { prompt, reasonForLoss } from '../../locales/sentences.js';
import { View } from '../view.js';

/** The line beside the board: what to do, why a game was lost, or what is wrong. */
export class MessageView extends View {
  protected override render(): TemplateResult {
    const { view, words } = this;
    const { game, loops, storageFault, deckFault, running, result, over } = view;
    // A player at play needs the prompt more.
    const idle = game.status === 'ready' || running || over;
    const fault = !loops && idle && ((!result && deckFault) || (storageFault && words.say(storageFault)));
    const text = loops ? reasonForLoss(view, words) : fault || prompt(view, words);
    return html`<div part="message" class=${classMap({ message: true, alarm: Boolean(fault) })} data-fit>
      <p .textContent=${text}></p>
    </div>`;
  }
}

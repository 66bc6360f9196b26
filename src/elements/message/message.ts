import { html, nothing, type TemplateResult } from 'lit';
import { chanceLine, prompt } from '../../words/sentences.js';
import { classes } from '../classes.js';
import { loopWords } from '../board/why.js';
import { View } from '../view.js';

/** The line beside the board: what to do and the chance of winning, why a game was lost, or what is wrong. */
export class MessageView extends View {
  protected override render(): TemplateResult {
    const { view, words } = this;
    const { game, loops, storageFault, deckFault, running, result, over } = view;
    // A player at play needs the prompt more.
    const idle = game.status === 'ready' || running || over;
    const fault = !loops && idle && ((!result && deckFault) || (storageFault && words.say(storageFault)));
    // The words say “Tap to pause”, or “Tap to go on”.
    const asksForTap = view.tap === 'pause' || view.tap === 'resume';
    const chance = chanceLine(view, words);
    return html`<div
      part="message"
      class=${classes({ message: true, alarm: fault })}
      data-fit
      data-means=${asksForTap ? view.tap : nothing}
      @click=${asksForTap ? this.#onTap : nothing}
    >
      ${loops ? loopWords(view, words) : html`<p .textContent=${fault || prompt(view, words)}></p>`}
      ${over && !loops ? html`<p data-spare></p>` : nothing}
      ${chance ? html`<b .textContent=${chance}></b>` : nothing}
    </div>`;
  }

  #onTap(): void {
    this.input.tap();
  }
}

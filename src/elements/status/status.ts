import { html, nothing, type TemplateResult } from 'lit';
import { DECK_SIZE } from '../../engine/cards.js';
import { dealLabel } from '../../words/names.js';
import { isUrgent, secondsShown } from '../../words/sentences.js';
import { classes } from '../classes.js';
import { View } from '../view.js';
import { count } from './count.js';
import { slider } from './slider.js';

/** The counts and the timer; below them the progress or the replay slider, and the seed. */
export class StatusView extends View {
  protected override render(): TemplateResult {
    const { words } = this;
    const { settings, limit, revealed, kings, offers } = this.view;
    const seed = dealLabel(this.view, words);
    // Texts are set whole, so that they still count after a browser has translated the page.
    return html`<div part="status" class="status" data-fit>
        ${count(this)}
        <span class="kings" .textContent=${words.say('kingsFound', { n: kings })}></span>
        ${settings.timer || limit !== null ? this.#timer() : nothing}
      </div>
      <div class="track">
        ${
          offers.replay
            ? html`<span class="seed" aria-hidden="true" .textContent=${words.say('replay')}></span
                >${slider(this)}`
            : html`<div part="progress" class="progress">
                <i .style=${`scale:${revealed / DECK_SIZE} 1`}></i>
              </div>`
        }
        <span part="seed" class="seed" translate="no" title=${seed} .textContent=${seed}></span>
      </div>`;
  }

  #timer(): TemplateResult {
    const { view, words } = this;
    const countdown = view.limit !== null;
    const time = words.duration(secondsShown(view));
    // TalkBack reads a label in place of the text, so it has the time too.
    return html`<b
      part="timer"
      class=${classes({ timer: true, countdown, urgent: isUrgent(view) })}
      role="timer"
      translate="no"
      aria-label=${words.spaced(words.say(countdown ? 'timeLeft' : 'time'), time)}
      .textContent=${time}
    ></b>`;
  }
}

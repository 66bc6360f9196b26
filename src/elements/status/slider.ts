import { html, type TemplateResult } from 'lit';
import { keepGesture } from '../gestures.js';
import type { View } from '../view.js';

/** Goes through an ended game. */
export function slider({ view: { game, revealed }, words, input }: View): TemplateResult {
  return html`<input
    part="progress"
    type="range"
    max=${game.seen}
    aria-label=${words.say('replay')}
    aria-valuetext=${words.say('cardsRevealed', { n: revealed })}
    .value=${`${game.flips.length}`}
    @pointerdown=${keepGesture}
    @mousedown=${keepGesture}
    @touchstart=${keepGesture}
    @input=${(event: Event): void => {
      // A host's form should not take the slider for one of its own fields.
      event.stopPropagation();
      input.seek((event.target as HTMLInputElement).valueAsNumber);
    }}
  />`;
}

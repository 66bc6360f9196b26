import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { spotOf } from '../../controllers/commands.js';
import { focusBoard, focusMain } from '../../controllers/focus.js';
import type { Offer } from '../../game/offers.js';
import { playerName } from '../../locales/sentences.js';
import { icon } from '../icons.js';
import type { View } from '../view.js';

function labelOf({ view, words }: View, { action }: Offer): string {
  if (action === 'next')
    return words.say('nextTurn', { name: playerName(view.match!.upcoming!.name, words, 14) });
  return words.say(action === 'scores' ? 'scoreboard' : action);
}

function press(host: View, offer: Offer, place: string, event: MouseEvent): void {
  const root = host.getRootNode() as ShadowRoot;
  const focused = root.activeElement === event.currentTarget;
  host.commands.press(offer, spotOf(event, place));
  // The keys go on where play does: at the piles, or at Pause.
  if (!focused) return;
  if (offer.action === 'flip' && host.view.settings.mode === 'place') focusBoard(root);
  else if (offer.action === 'play' && !host.view.panel) focusMain(root);
}

/** A control's button, at a `place` that keeps its name whatever is offered there. */
export function button(host: View, offer: Offer, place: string): TemplateResult {
  const { view, words } = host;
  const { action, control, disabled } = offer;
  const main = place === 'main';
  const label = labelOf(host, offer);
  const name = action === 'why' ? words.say('whyLabel') : label;
  const pressed =
    action === 'sound' ? view.settings.sound : action === 'why' ? view.loops !== null : undefined;
  // `aria-disabled` keeps the focus on a button that has just run out of use; `disabled` would drop it.
  return html`<button
    part="button ${control}"
    type="button"
    class=${classMap({ main, lit: main && action !== 'pause', alarm: action === 'unsaved', scores: action === 'scores' })}
    title=${name}
    aria-label=${name}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-haspopup=${action === 'more' ? 'dialog' : nothing}
    ?data-main=${main}
    ?data-fit=${!place.startsWith('row')}
    @click=${(event: MouseEvent) => press(host, offer, place, event)}
  >
    ${icon(action === 'sound' && !pressed ? 'mute' : action)}<span .textContent=${label}></span>
  </button>`;
}

import { html, nothing } from 'lit';
import type { DirectiveResult } from 'lit/directive.js';
import { keyed } from 'lit/directives/keyed.js';
import { focusBoard, focusMain } from '../../controllers/focus.js';
import type { ButtonState } from '../../game/buttons.js';
import type { ViewState } from '../../game/view-state.js';
import { labelOf } from '../../words/offer-words.js';
import { classes } from '../classes.js';
import { isByHand, isTap } from '../gestures.js';
import { icon, type Icon } from '../icons.js';
import type { View } from '../view.js';

/** Where a button stands. */
type Slot = 'main' | 'row' | 'more' | 'corner';

function press(host: View, offer: ButtonState, event: PointerEvent): void {
  if (!isTap(event)) return;
  const { input, view } = host;
  const root = host.getRootNode() as ShadowRoot;
  const focused = root.activeElement === event.currentTarget;
  // A panel that this opens will give the focus back to the game, and not to this button.
  if (isByHand(event) && !view.panel) focusMain(root);
  if (event.isTrusted) input.press(offer.action);
  else input.click(offer);
  // The keys go on where play does: at the piles, or at Pause.
  if (!focused) return;
  if (['flip', 'resume'].includes(offer.action) && view.settings.mode === 'place') focusBoard(root);
  else if (offer.action === 'play' && !view.panel)
    root.querySelector<HTMLElement>('[data-main]')?.focus({ preventScroll: true });
}

/** Whether a button that switches something on and off is on. */
function isPressed({ action }: ButtonState, { settings, loops }: ViewState): boolean | undefined {
  if (action === 'sound') return settings.sound;
  return action === 'why' ? loops !== null : undefined;
}

/** What a press would do. `PressGuard` makes the button wait whenever this changes. */
function meaningOf(offer: ButtonState, view: ViewState): string {
  if (offer.label === 'swap') return `swap ${view.picks}`;
  return isPressed(offer, view) ? `${offer.label} off` : offer.label;
}

function iconOf({ action, label }: ButtonState, { settings }: ViewState): Icon {
  return action === 'sound' && !settings.sound ? 'mute' : label;
}

export function button(host: View, offer: ButtonState, slot: Slot): DirectiveResult {
  const { view, words } = host;
  const { action, part, disabled, waits } = offer;
  const main = slot === 'main';
  const fills = main && waits;
  const label = labelOf(offer, view, words);
  const name = action === 'why' ? words.say('whyLabel') : label;
  const lit = (main || action === 'swap') && action !== 'pause';
  const pressed = isPressed(offer, view);
  const onPress = (event: PointerEvent): void => press(host, offer, event);
  // `aria-disabled` keeps the focus on a button that has just run out of use; `disabled` would drop it.
  // Safari focuses a clicked button only if it has a `tabindex`.
  const drawn = html`<button
    part="button ${part}"
    type="button"
    tabindex="0"
    class=${classes({ main, lit, disabled, unusable: disabled && !waits, waits: fills })}
    .style=${fills ? `--_clock-hold:${view.hold}` : ''}
    title=${name}
    aria-label=${name}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-haspopup=${action === 'more' ? 'dialog' : nothing}
    data-action=${action}
    data-means=${meaningOf(offer, view)}
    ?data-main=${main}
    ?data-fit=${main}
    @click=${onPress}
    @pointerup=${onPress}
  >
    ${icon(fills ? 'wait' : iconOf(offer, view))}<span .textContent=${label}></span>
  </button>`;
  // Orca remembers the role that a button first had, so a toggle never takes over a plain one's element.
  return keyed(pressed === undefined, drawn);
}

import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { focusMain } from '../../controllers/focus.js';
import { MAX_NAME, withinLimit } from '../../game/player-names.js';
import type { View } from '../view.js';

const pencil = html`<svg class="icon pencil" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M4 20l1-5L16 4l4 4L9 19zM13 7l4 4" />
</svg>`;

/** What is typed here is neither the game's nor the host's. */
function keepToField(event: Event): void {
  if (!/^(Tab|Escape)$/.test((event as KeyboardEvent).key)) event.stopPropagation();
}

/** Enter goes on to the next name, or else to play. Escape takes back what was typed. */
function onKey(event: KeyboardEvent): void {
  const field = event.target as HTMLInputElement;
  if (event.key !== 'Tab') event.stopPropagation();
  // Safari ends a composition before the key that ends it, and tells that key only by its code.
  const composing = event.isComposing || event.keyCode === 229;
  if (composing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
  event.preventDefault();
  const next = field.closest('tr')?.nextElementSibling?.querySelector('input');
  if (event.key === 'Escape') field.value = field.defaultValue;
  if (next && event.key === 'Enter') next.focus();
  else focusMain(field.getRootNode() as ShadowRoot);
}

/** `maxlength` would count UTF-16 units. A composition is left alone until it ends. */
function onInput(event: InputEvent): void {
  const field = event.target as HTMLInputElement;
  const kept = withinLimit(field.value);
  if (kept !== field.value && !event.isComposing) field.value = kept;
  event.stopPropagation();
}

function onFocus({ target }: Event): void {
  const field = target as HTMLInputElement;
  field.value = field.defaultValue;
  field.select();
}

/** In Safari, the click that gives the focus would go on to undo the selection. */
function onMouseDown(event: MouseEvent): void {
  const field = event.target as HTMLInputElement;
  if (field.matches(':focus')) return;
  event.preventDefault();
  field.focus();
}

/** Where the players name themselves: a field that lies unseen over a name until it has the focus. */
export function nameField({ view, words, input }: View, player: number): unknown {
  const { typed } = view.match!;
  if (!typed || view.settings.readonly) return nothing;
  // Safari fires no `change` for a name that has been cut to its limit.
  function rename({ target }: Event): void {
    const { value, defaultValue } = target as HTMLInputElement;
    if (value !== defaultValue) input.rename(player, value);
  }
  return keyed(
    player,
    html`${pencil}<input
        class="field"
        type="text"
        dir="auto"
        data-player=${player}
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
        enterkeyhint="done"
        aria-label=${words.say('nameOf', { n: player })}
        placeholder=${words.say('nameLimit', { n: MAX_NAME })}
        value=${typed[player - 1] ?? ''}
        @mousedown=${onMouseDown}
        @focus=${onFocus}
        @blur=${rename}
        @keydown=${onKey}
        @keypress=${keepToField}
        @keyup=${keepToField}
        @input=${onInput}
      />`,
  );
}

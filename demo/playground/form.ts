import { html, nothing, render, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { byId } from '../dom.js';
import type { Faults } from './faults.js';
import { COLOURS, GAME, LOOK, MORE, SIZE, type Field } from './fields.js';
import { palettes, sizes } from './presets.js';
import { isMatch, type Change, type Settings } from './settings.js';

export interface FormState {
  settings: Settings;
  faults: Faults;
  /** The seed of the cards on the table. */
  deal: string | null;
  change: Change;
}

/** What a field has been set to. */
export const valueOf = (input: HTMLInputElement): string | undefined =>
  input.type === 'checkbox' && !input.checked ? undefined : input.value.trim() || undefined;

function control(field: Field, { settings, faults, deal }: FormState): TemplateResult {
  const { name, kind, options = [] } = field;
  const value = settings[name] ?? '';
  const disabled = Boolean(field.solo) && isMatch(settings);
  const invalid = faults.has(name) ? 'true' : nothing;
  const described = faults.has(name) ? `fault-${name}` : 'hint';
  if (kind === 'switch')
    return html`<input
      id=${name}
      name=${name}
      type="checkbox"
      aria-describedby=${described}
      .checked=${Boolean(value)}
      ?disabled=${disabled}
    />`;
  if (kind === 'choice') {
    // An address may hold a value that is not on the list.
    const listed = options.some(([offered]) => offered === value) ? options : [...options, [value, value]];
    return html`<select
      id=${name}
      name=${name}
      aria-invalid=${invalid}
      aria-describedby=${described}
      ?disabled=${disabled}
    >
      ${listed.map(([each, label]) => html`<option value=${each} .selected=${each === value}>${label}</option>`)}
    </select>`;
  }
  if (kind === 'colour') {
    const set = Boolean(value) && !faults.has(name);
    return html`<input
      id=${name}
      name=${name}
      type="color"
      class=${classMap({ unset: !set })}
      aria-invalid=${invalid}
      aria-describedby=${described}
      .value=${set ? value : '#808080'}
    />`;
  }
  return html`<input
    id=${name}
    name=${name}
    inputmode=${kind === 'length' ? 'numeric' : 'text'}
    placeholder=${(name === 'seed' && deal) || (field.placeholder ?? 'auto')}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    aria-invalid=${invalid}
    aria-describedby=${described}
    .value=${value}
    ?disabled=${disabled}
  />`;
}

function pin({ settings, deal, change }: FormState): TemplateResult {
  const toggle = (): void =>
    change(settings.seed ? { seed: undefined, deal: deal ?? undefined } : { seed: deal! });
  return html`<button
    type="button"
    aria-pressed=${Boolean(settings.seed)}
    ?disabled=${!settings.seed && !deal}
    @click=${toggle}
  >
    Pin
  </button>`;
}

const fields = (group: Field[], state: FormState): TemplateResult[] =>
  group.map(
    (field) =>
      html`<div class="field ${field.kind}" data-name=${field.name}>
        <label for=${field.name}>${field.label ?? field.name}</label>
        ${control(field, state)} ${field.name === 'seed' ? pin(state) : nothing}
      </div>`,
  );

const group = (title: string, content: unknown): TemplateResult =>
  html`<fieldset>
    <legend>${title}</legend>
    <div class="fields">${content}</div>
  </fieldset>`;

export function drawForm(state: FormState): void {
  const { settings, change } = state;
  render(
    [
      group('Game', fields(GAME, state)),
      group('Look', [fields(LOOK, state), palettes(settings, change), fields(COLOURS, state)]),
      group('More', fields(MORE, state)),
    ],
    byId('form'),
  );
  render([sizes(settings, change), html`<div class="lengths">${fields(SIZE, state)}</div>`], byId('size'));
}

import { html, nothing, render, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { byId } from '../dom.js';
import { inForce } from './faults.js';
import { COLOURS, FIELDS, FONT_SIZE, GAME, LOOK, MORE, SIZE, type Field } from './fields.js';
import { notesOn, type Note } from './notes.js';
import { moments, palettes, sizes } from './presets.js';
import { isMatch, type Change, type Settings } from './settings.js';

export interface FormState {
  settings: Settings;
  /** Text that is not entered yet. */
  draft: Settings;
  /** The seed of the cards on the table. */
  deal: string | null;
  change: Change;
}

/** What a field has been set to. */
export const valueOf = (input: HTMLInputElement): string | undefined =>
  input.type === 'checkbox' && !input.checked ? undefined : input.value.trim() || undefined;

export function explain(name: string): void {
  const field = FIELDS.find((field) => field.name === name);
  if (field) byId('help').textContent = field.hint;
}

function control(field: Field, note: Note | undefined, { settings, deal }: FormState): TemplateResult {
  const { name, kind, options = [] } = field;
  const value = settings[name] ?? '';
  // One that holds something can still be emptied.
  const disabled = Boolean(field.solo) && !value && isMatch(inForce(settings));
  const invalid = note?.wrong ? 'true' : nothing;
  const described = note ? `note-${name}` : 'help';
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
    const set = Boolean(value) && !note?.wrong;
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

/** It fills an empty field, and never changes a seed that is there. */
function pin({ settings, draft, deal, change }: FormState): TemplateResult {
  const seed = { ...settings, ...draft }.seed ?? deal;
  const entered = Boolean(settings.seed) && seed === settings.seed;
  const label = entered ? (settings.deal ? 'Deal it' : 'Pinned') : 'Pin';
  return html`<button
    id="pin"
    type="button"
    aria-disabled=${!seed || label === 'Pinned'}
    @click=${() => seed && change({ seed })}
  >
    ${label}
  </button>`;
}

/** A colour picker has no way to pick none. */
const clear = ({ name, label }: Field, { settings, change }: FormState): TemplateResult =>
  html`<button
    type="button"
    aria-label="Clear ${label}"
    aria-disabled=${!settings[name]}
    @click=${() => change({ [name]: undefined })}
  >
    ×
  </button>`;

/** A field may be the last thing in view. Once its author has moved on, the page is left where it is. */
function reveal({ target }: Event): void {
  const note = target as Element;
  if (note.previousElementSibling!.matches(':focus-within')) note.scrollIntoView({ block: 'nearest' });
}

function row(field: Field, note: Note | undefined, state: FormState): TemplateResult {
  const { name, kind, label = name } = field;
  return html`<div class="field ${kind}" data-name=${name}>
      <label for=${name}>${label}</label>
      ${control(field, note, state)} ${name === 'seed' ? pin(state) : nothing}
      ${kind === 'colour' ? clear(field, state) : nothing}
    </div>
    ${
      note &&
      keyed(
        note.wrong,
        html`<div
          class="note"
          id="note-${name}"
          role=${note.wrong ? 'alert' : 'status'}
          @animationend=${reveal}
        >
          <div>
            <p><b>${label}</b> ${note.text}</p>
          </div>
        </div>`,
      )
    }`;
}

const group = (title: string, content: unknown): TemplateResult =>
  html`<fieldset>
    <legend>${title}</legend>
    <div class="fields">${content}</div>
  </fieldset>`;

export function drawForm(state: FormState): void {
  const { settings, draft, change } = state;
  const notes = notesOn(settings, draft);
  const rows = (fields: Field[]): TemplateResult[] =>
    fields.map((field) => row(field, notes.get(field.name), state));
  render(
    [
      group('Game', rows(GAME)),
      group('Look', [rows([...SIZE, FONT_SIZE]), rows(LOOK)]),
      group('Colours', [palettes(settings, change), rows(COLOURS), moments]),
      group('More', rows(MORE)),
    ],
    byId('form'),
  );
  render(sizes(settings, change), byId('size'));
}

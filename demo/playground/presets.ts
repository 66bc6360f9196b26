import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { COLOURS, SIZE, type Field } from './fields.js';
import type { Change, Settings } from './settings.js';
import { playToEnd, playToKings } from './table.js';

/** A name, and a value for each field of its group. */
type Preset = [name: string, ...values: string[]];

const SIZES: Preset[] = [
  ['Auto'],
  ['Phone', '360', '560'],
  ['Column', '300', '600'],
  ['Tile', '300', '250'],
  ['Wide', '560', '315'],
];

const PALETTES: Preset[] = [
  ['Default'],
  ['Baize', '#14543c', '#eef3df', '#f0c869', '#8f2430', '#0c2b20', '#eef3df'],
  ['Plum', '#4a1d46', '#fbe9f1', '#ff9f80', '#1f7a80', '#fbeff0', '#35142f'],
  ['Frost', '#d9e8f5', '#16324f', '#1f62b8', '#16324f', '#ffffff', '#16324f'],
  ['Neon', '#17142e', '#d9d4ff', '#4fe8c4', '#c22a86', '#08070f', '#eeebff'],
];

function button(
  group: Field[],
  [name, ...values]: Preset,
  settings: Settings,
  change: Change,
  picture?: TemplateResult,
): TemplateResult {
  const chosen = group.every((field, at) => settings[field.name] === values[at]);
  const choose = (): void => change(Object.fromEntries(group.map((field, at) => [field.name, values[at]])));
  return html`<button type="button" aria-pressed=${chosen} @click=${choose}>${picture}${name}</button>`;
}

const swatch = ([, dial, , accent, back]: Preset): TemplateResult =>
  html`<i style=${styleMap({ '--dial': dial, '--rim': accent, '--back': back })}></i>`;

export const sizes = (settings: Settings, change: Change): TemplateResult =>
  html`<div class="segments">${SIZES.map((preset) => button(SIZE, preset, settings, change))}</div>`;

export const palettes = (settings: Settings, change: Change): TemplateResult =>
  html`<div class="palettes" role="group" aria-label="Palettes">
    ${PALETTES.map((preset) => button(COLOURS, preset, settings, change, swatch(preset)))}
  </div>`;

/** The board changes its colours as a game goes on. */
export const moments = html`<div class="moments" role="group" aria-labelledby="moments-title">
  <span id="moments-title">See them at</span>
  <button type="button" @click=${() => playToKings(0)}>The start</button>
  <button type="button" @click=${() => playToKings(3)}>Three Kings</button>
  <button type="button" @click=${playToEnd}>The end</button>
</div>`;

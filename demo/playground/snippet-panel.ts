import { html, render } from 'lit';
import { byId } from '../dom.js';
import { FACES } from './fields.js';
import type { Settings } from './settings.js';
import { SNIPPETS, type Format } from './snippets.js';

const formats = byId('formats');
const [snippet, copied] = [byId('snippet'), byId('copied')];
let shown: Settings = {};
let missing: string[] = [];
let code = '';
/** Whether what was copied is still what the page shows. */
let stillCopied = (): boolean => false;

/** Splits text at a pattern's one group, and marks up each match. */
const marked = (text: string, pattern: RegExp, mark: (match: string) => unknown): unknown[] =>
  text.split(pattern).map((piece, at) => (at % 2 ? mark(piece) : piece));

const coloured = (text: string): unknown[] =>
  marked(text, /("[^"]*"|'[^']*'|<\/?[a-z-]+)/, (token) =>
    token.startsWith('<')
      ? html`<span class="tag">${token}</span>`
      : html`<span class="string">${token}</span>`,
  );

const linked = (text: string): unknown[] =>
  marked(
    text,
    /([\w.-]+\.(?:js|html|svg))/,
    (file) => html`<a href=${file === FACES ? file : `../dist/${file}`} download>${file}</a>`,
  );

export function drawSnippet(settings: Settings = shown, leftOut = missing): void {
  [shown, missing] = [settings, leftOut];
  const format = formats.querySelector<HTMLInputElement>(':checked')!.value as Format;
  const written = SNIPPETS[format](settings);
  code = written.code;
  render(coloured(code), snippet);
  render(linked(written.note), byId('where'));
  if (!stillCopied()) copied.textContent = '';
}

async function copy(read: () => string, done: string, byHand: () => string): Promise<void> {
  const text = read();
  let message = done;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    message = byHand();
  }
  stillCopied = () => read() === text;
  copied.textContent = stillCopied() ? message : '';
}

function selectSnippet(): string {
  getSelection()?.selectAllChildren(snippet);
  return 'Selected: now copy it';
}

/** A field's own note may be out of view. */
const copiedText = (): string =>
  missing.length ? `Copied, without ${new Intl.ListFormat('en-GB').format(missing)}` : 'Copied';

formats.addEventListener('change', () => drawSnippet());
// Coming back to the page, a browser restores the chosen format and fires no change.
addEventListener('pageshow', () => drawSnippet());
byId('copy').addEventListener('click', () => copy(() => code, copiedText(), selectSnippet));
byId('copy-link').addEventListener('click', () =>
  copy(
    () => location.href,
    'Link copied',
    () => 'Copy the address bar',
  ),
);

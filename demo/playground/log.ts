import type { GameEvents } from 'clock-solitaire';
import type { MatchEvents } from 'clock-solitaire/match';
import { html, render } from 'lit';
import { byId } from '../dom.js';

const LENGTH = 100;

/** Whether each comes so often that it would bury the rest. A record, so that the compiler notices one missing. */
const FREQUENT: Record<keyof GameEvents | keyof MatchEvents, boolean> = {
  'clock-deal': false,
  'clock-flip': false,
  'clock-end': false,
  'clock-play': false,
  'clock-pause': false,
  'clock-resume': false,
  'clock-seek': false,
  'clock-mistake': false,
  'clock-choose': false,
  'clock-swap': false,
  'clock-error': false,
  'clock-share': false,
  'clock-turn': false,
  'clock-match-end': false,
  'clock-tick': true,
  'clock-change': true,
};

const log = byId('log');

/** A long list, such as a snapshot's flips, is given by its length. */
const brief = (value: unknown): string =>
  Array.isArray(value) && JSON.stringify(value).length > 400
    ? `[${value.length}\u00a0items]`
    : JSON.stringify(value);

function add({ type, detail }: CustomEvent<object>): void {
  const fields = Object.entries(detail ?? {}).map(([name, value]) => `${name}:\u00a0${brief(value)}`);
  const item = document.createElement('li');
  render(html`<b>${type}</b> ${fields.join(', ')}`, item);
  log.prepend(item);
  log.children[LENGTH]?.remove();
}

export function logEvents(source: Element): void {
  for (const [type, frequent] of Object.entries(FREQUENT)) {
    source.addEventListener(type, (event) => {
      if (!frequent || byId<HTMLInputElement>('frequent').checked) add(event as CustomEvent);
    });
  }
}

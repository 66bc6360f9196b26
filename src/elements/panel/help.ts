import { html, nothing } from 'lit';
import type { ViewState } from '../../game/view-state.js';
import type { Words } from '../../locales/registry.js';
import type { Translator } from '../../locales/translator.js';
import { hasDial } from '../../settings/schema.js';

/** The rules of the game on the table, and no others. */
export function help({ settings, limit, daily, match }: ViewState, words: Translator): unknown[] {
  const placing = settings.mode === 'place';
  const texts: (keyof Words | false | undefined)[] = [
    match && 'helpMatch',
    hasDial(settings) ? 'helpRules' : 'helpRows',
    'helpGoal',
    placing && 'helpPlace',
    placing && 'helpKeys',
    placing && limit !== null && 'helpCountdown',
    settings.variant === 'watch' && 'helpWatch',
    daily && 'helpDaily',
  ];
  return texts.map((key) =>
    key
      ? html`<p class=${key === 'helpKeys' ? 'keys' : nothing} .textContent=${words.say(key)}></p>`
      : nothing,
  );
}

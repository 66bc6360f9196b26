import { html, svg, type TemplateResult } from 'lit';
import { sum } from '../../engine/numbers.js';
import { lengthOdds } from '../../engine/odds.js';
import type { Translator } from '../../locales/translator.js';
import type { Stats } from '../../storage/stats.js';

const meanOf = (shares: number[]): number => sum(shares.map((share, cards) => share * cards));

/** The player's game lengths as bars, under the exact curve. */
function chart(lengths: number[], words: Translator): TemplateResult {
  const games = sum(lengths);
  const shares = lengths.map((count) => count / (games || 1));
  const odds = lengthOdds();
  const scale = 60 / Math.max(...shares, ...odds);
  const x = (cards: number): number => cards * 5 - 12;
  return html`<svg class="chart" viewBox="0 -64 256 78" aria-hidden="true">
      <path class="bars" d=${shares.map((share, cards) => `M${x(cards)} 0v${-share * scale}`).join('')} />
      <path
        class="curve"
        d="M${odds
          .map((chance, cards) => [x(cards), -chance * scale])
          .slice(4)
          .join(' ')}"
      />
      ${[4, 13, 26, 39, 52].map((cards) => svg`<text x=${x(cards)} y="12">${words.number(cards)}</text>`)}
    </svg>
    <p .textContent=${words.say('chart', { n: games ? meanOf(shares) : '–', mean: meanOf(odds) })}></p>`;
}

export function statistics(
  { played, won, streak, bestStreak, bestTime, lengths }: Stats,
  words: Translator,
): TemplateResult {
  const figures = { played, wins: won, streak, bestStreak };
  const figure = (name: Parameters<Translator['say']>[0], value: string): TemplateResult =>
    html`<div>
      <dt .textContent=${words.say(name)}></dt>
      <dd .textContent=${value}></dd>
    </div>`;
  return html`<dl>
      ${Object.entries(figures).map(([name, count]) => figure(name as keyof typeof figures, words.number(count)))}
      ${figure('bestTime', bestTime === null ? '–' : words.duration(Math.floor(bestTime / 1000)))}
    </dl>
    ${chart(lengths, words)}`;
}

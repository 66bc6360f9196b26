import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../engine/numbers.js';
import { leaderNames, leadersOf, reasonForWin, winnerLine } from '../../words/match-lines.js';
import { classes } from '../classes.js';
import type { View } from '../view.js';
import { placing, shortName } from './player.js';

const cup = html`<svg class="cup" viewBox="0 0 40 36" aria-hidden="true">
  <g stroke="#1d2438" stroke-width="1.4" stroke-linejoin="round" fill="#ffd24a">
    <path d="M10 5H2q0 12 12 14v-3Q6 14 5.5 8H10zM30 5h8q0 12-12 14v-3q8-2 8.5-8H30z" />
    <path d="M9 2h22c0 12-3 19-9 21v4l5 3H13l5-3v-4C12 21 9 14 9 2z" />
    <path d="M11 30h18v5H11z" fill="#1d2438" />
  </g>
  <path d="M20 6l1.6 3.6 3.9.4-2.9 2.6.8 3.9-3.4-2-3.4 2 .8-3.9-2.9-2.6 3.9-.4z" fill="#fffdf7" />
</svg>`;

/** Each scrap flies out at the golden angle from the last, which scatters them evenly. */
const confetti = (players: number): TemplateResult[] =>
  range(1, 36).map(
    (scrap) =>
      html`<i
        class="scrap"
        data-player=${(scrap % players) + 1}
        .style=${`--_clock-angle:${scrap * 137.5}deg;--_clock-reach:${30 + ((scrap * 7) % 20)}cqmin`}
      ></i>`,
  );

/** A sentence in three lines, with the names in the middle one. Punctuation has no line to itself. */
function around(sentence: string, names: string): string[] {
  const at = sentence.indexOf(names);
  if (at < 0) return ['', sentence, ''];
  const hasWords = (text: string): string => (/\p{L}/u.test(text) ? text : '');
  const [before, after] = [sentence.slice(0, at), sentence.slice(at + names.length)].map(hasWords);
  return [before, sentence.slice(before.length, sentence.length - after.length), after];
}

/** The end of a match: the winner, why, and everyone's place. The banner and the scoreboard tell a screen reader. */
export function podium({ view, words, input }: View): TemplateResult {
  const match = view.match!;
  const { standings } = match;
  const winners = leadersOf(match);
  const [before, names, after] = around(winnerLine(match, words), leaderNames(match, words));
  return html`<div
    part="result"
    class=${classes({ podium: true, arrives: view.hold > 0, many: standings.length > 4 })}
    data-player=${winners.length > 1 ? 0 : winners[0].player}
    aria-hidden="true"
    @click=${() => input.nudge()}
  >
    <i class="sun"></i>
    <div class="winner" data-fit>
      ${cup}
      <p>
        <span .textContent=${before}></span><b translate="no" .textContent=${names}></b
        ><span .textContent=${after}></span>
      </p>
      <small .textContent=${reasonForWin(match, words)}></small>
    </div>
    <div class="places" data-fit>
      ${standings.map((standing, at) => {
        const { name, place, wins, revealed } = standing;
        return html`<div
          class=${classes({ first: place === 1 })}
          .style=${`--_clock-after:${standings.length - at}`}
        >
          ${placing(standing, words)}${shortName(name, standings)}
          <span class="won" data-text=${wins ? words.say('winCount', { n: wins }) : ''}></span>
          <span data-text=${words.say('cardCount', { n: revealed })}></span>
        </div>`;
      })}
    </div>
    ${view.hold ? confetti(standings.length) : nothing}
  </div>`;
}

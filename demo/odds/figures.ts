// A run's reports, as two plots and two tables.
import { lengthOdds, type Simulation } from 'clock-solitaire/engine';
import { html, render, type TemplateResult } from 'lit';
import { byId } from '../dom.js';
import { plot, type Point } from './plot.js';
import { count, percent, short } from './words.js';

/** No game is shorter than its four Kings. */
const EXACT: Point[] = [...lengthOdds().entries()].slice(4);

const row = (head: string, cells: string[], exact?: string): TemplateResult =>
  html`<tr>
    <th scope="row">${head}</th>
    ${cells.map((cell) => html`<td>${cell}</td>`)} ${exact && html`<td class="of-clock">${exact}</td>`}
  </tr>`;

export function drawRate(reports: Simulation[], wanted: number): void {
  const powers = Math.log10(wanted);
  render(
    plot({
      from: 1,
      to: powers,
      least: 0.16,
      ticks: Array.from({ length: powers }, (_, at) => [at + 1, short(10 ** (at + 1))]),
      exact: [1, powers].map((at) => [at, 1 / 13]),
      measured: reports.map(({ games, wins }) => [Math.log10(games), wins / games]),
    }),
    byId('rate'),
  );
  const milestones = reports.filter((report) => /^10+$/.test(`${report.games}`) || report === reports.at(-1));
  render(
    milestones.map(({ games, wins }) => row(count(games), [count(wins), percent(wins / games)])),
    byId('rate-rows'),
  );
}

export function drawLengths(result: Simulation | undefined): void {
  render(
    plot({
      from: 3,
      to: 53,
      least: 0.08,
      ticks: [4, 13, 26, 39, 52].map((cards) => [cards, `${cards}`]),
      exact: EXACT,
      measured: result ? EXACT.map(([cards]) => [cards, result.histogram[cards] / result.games]) : [],
      bars: true,
    }),
    byId('lengths'),
  );
  const measured = (cards: number): string[] =>
    result ? [count(result.histogram[cards]), percent(result.histogram[cards] / result.games)] : ['–', '–'];
  render(
    EXACT.map(([cards, chance]) => row(`${cards}`, measured(cards), percent(chance))),
    byId('length-rows'),
  );
}

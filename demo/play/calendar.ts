import type { Stats } from 'clock-solitaire';
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import { addDays, inWords, monthStart, weekStart, weeksOf } from './dates.js';
import { runOfDays } from './days.js';
import { figures } from './figures.js';
import { icon } from './games.js';
import { dir, inDigits, words } from './language.js';
import { say } from './voice.js';
import { RACE_ICON } from './ways.js';

export interface CalendarState {
  stats: Required<Stats>;
  today: string;
  halfPlayed: Map<string, number>;
  /** The cards placed in each day's race. */
  races: Record<string, number>;
  /** The day that the keys are on. Its month is the one shown. */
  cursor: string;
  /** The day that is on the table. */
  playing: string | null;
  /** Draws the calendar again at once, with the cursor there. */
  moveTo(date: string): void;
  takeDays(): void;
}

const ALL_CARDS = 52;
/** Any week will do, for the names of the days. */
const WEEK = weeksOf('2024-01-01')[1] as string[];
const flag = html`<i class="flag">${icon(RACE_ICON)}</i>`;
const monthOf = (date: string): string => inWords(date, { month: 'long', year: 'numeric' });
const right = (): number => (dir === 'rtl' ? -1 : 1);

const KEYS: Record<string, (date: string) => string> = {
  ArrowLeft: (date) => addDays(date, -right()),
  ArrowRight: (date) => addDays(date, right()),
  ArrowUp: (date) => addDays(date, -7),
  ArrowDown: (date) => addDays(date, 7),
  Home: weekStart,
  End: (date) => addDays(weekStart(date), 6),
  PageUp: (date) => monthStart(date, -1),
  PageDown: (date) => monthStart(date, 1),
};

function onKey(event: KeyboardEvent, { today, cursor, moveTo }: CalendarState): void {
  const step = KEYS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const grid = event.currentTarget as Element;
  const date = step((event.target as HTMLElement).dataset.date ?? cursor);
  moveTo(date > today ? today : date);
  grid.querySelector<HTMLElement>('[tabindex="0"]')!.focus();
}

/** A day that has been played is a small dial, gilded as far as its score. */
function day(
  date: string,
  inRun: boolean,
  { stats, today, cursor, playing, halfPlayed, races }: CalendarState,
): TemplateResult {
  const number = inDigits(Number(date.slice(8)));
  const cards = stats.days[date] as number | undefined;
  const [isToday, played, won, begun] = [
    date === today,
    cards !== undefined,
    cards === ALL_CARDS,
    halfPlayed.has(date),
  ];
  const raceWon = races[date] === ALL_CARDS;
  if (date > today && !played && !begun && !raceWon) return html`<span class="day">${number}</span>`;
  const name = [isToday && words.today, inWords(date, { month: 'long', day: 'numeric' })];
  const score = [
    played ? words.score(inDigits(cards!), inDigits(ALL_CARDS)) : begun ? words.begun : words.noScore,
    won && words.won,
    raceWon && words.raceWon,
    inRun && words.inRun,
  ];
  return html`<a
    class=${classMap({ day: true, played, won, begun, today: isToday })}
    style=${styleMap({ '--share': (cards ?? 0) / ALL_CARDS })}
    href=${isToday ? './' : `?deal=${date}`}
    data-date=${date}
    tabindex=${date === cursor ? 0 : -1}
    aria-current=${date === playing ? 'page' : nothing}
    aria-label=${[name, score].map((parts) => parts.filter(Boolean).join(', ')).join(': ')}
    >${played ? html`<small>${number}</small> <b .textContent=${inDigits(cards!)}></b>` : html`<span>${number}</span>`}${raceWon ? flag : nothing}</a
  >`;
}

/** A band joins the days of the run. */
function weeks(state: CalendarState): TemplateResult[] {
  const run = runOfDays();
  const cell = (date: string): TemplateResult =>
    html`<td
      class=${classMap({ run: run.has(date), first: !run.has(addDays(date, -1)), last: !run.has(addDays(date, 1)) })}
    >
      ${day(date, run.has(date), state)}
    </td>`;
  return weeksOf(state.cursor).map(
    (week) =>
      html`<tr>
        ${week.map((date) => (date ? cell(date) : html`<td></td>`))}
      </tr>`,
  );
}

function turn(
  months: number,
  label: string,
  path: string,
  { today, cursor, moveTo }: CalendarState,
): TemplateResult {
  const first = monthStart(cursor, months);
  const disabled = first > today || first === monthStart(cursor);
  function press(): void {
    if (!disabled) moveTo(first);
    say(monthOf(disabled ? cursor : first));
  }
  return html`<button type="button" aria-label=${label} aria-disabled=${disabled} @click=${press}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
  </button>`;
}

export function calendar(state: CalendarState): TemplateResult {
  const { days, dayStreak, bestDayStreak } = state.stats;
  const month = monthOf(state.cursor);
  return html`${figures({ [words.dayStreak]: dayStreak, [words.bestDayStreak]: bestDayStreak, [words.daysPlayed]: Object.keys({ ...days, ...state.races }).length })}
    <div class="month">
      ${turn(-1, words.earlier, 'm14.5 6-6 6 6 6', state)}
      <h3 .textContent=${month}></h3>
      ${turn(1, words.later, 'm9.5 6 6 6-6 6', state)}
    </div>
    <div class="weeks">
      <table role="grid" aria-label=${month} @keydown=${(event: KeyboardEvent) => onKey(event, state)}>
        <thead>
          <tr>
            ${WEEK.map((date) => html`<th scope="col">${inWords(date, { weekday: dir === 'rtl' ? 'narrow' : 'short' })}</th>`)}
          </tr>
        </thead>
        <tbody translate="no">
          ${keyed(month, weeks(state))}
        </tbody>
      </table>
    </div>
    <div class="under">
      <p class="note key" aria-hidden="true">
        <span><i class="run"></i>${words.inRun}</span> <span><i class="begun"></i>${words.begun}</span>
        ${Object.values(state.races).includes(ALL_CARDS) ? html`<span>${flag}${words.raceWon}</span>` : nothing}
      </p>
      <p class="note">${words.pickDay}</p>
      <button type="button" class="link" aria-haspopup="dialog" @click=${state.takeDays}>
        ${words.move}
      </button>
    </div>`;
}

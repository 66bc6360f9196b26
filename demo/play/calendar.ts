import type { Stats } from 'clock-solitaire';
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { addDays, inWords, monthStart, weeksOf } from './dates.js';

export interface CalendarState {
  stats: Required<Stats>;
  today: string;
  /** The day that the keys are on. Its month is the one shown. */
  cursor: string;
  /** The day that is on the table. */
  playing: string | null;
  /** Draws the calendar again at once, with the cursor there. */
  moveTo(date: string): void;
}

const ALL_CARDS = 52;
/** Any week will do, for the names of the days. */
const WEEK = weeksOf('2024-01-01')[0] as string[];

const KEYS: Record<string, (date: string) => string> = {
  ArrowLeft: (date) => addDays(date, -1),
  ArrowRight: (date) => addDays(date, 1),
  ArrowUp: (date) => addDays(date, -7),
  ArrowDown: (date) => addDays(date, 7),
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
function day(date: string, { stats, today, cursor, playing }: CalendarState): TemplateResult {
  const number = Number(date.slice(8));
  if (date > today) return html`<span class="day">${number}</span>`;
  const cards = stats.days[date] as number | undefined;
  const [isToday, played, won] = [date === today, cards !== undefined, cards === ALL_CARDS];
  const score = played ? `${cards} of 52 cards${won ? ', won' : ''}` : 'no score yet';
  return html`<a
    class=${classMap({ day: true, played, won, today: isToday })}
    style=${styleMap({ '--share': (cards ?? 0) / ALL_CARDS })}
    href=${isToday ? './' : `?deal=${date}`}
    data-date=${date}
    tabindex=${date === cursor ? 0 : -1}
    aria-current=${date === playing ? 'page' : nothing}
    aria-label="${isToday ? 'Today, ' : ''}${inWords(date, { month: 'long', day: 'numeric' })}: ${score}"
    >${played ? html`<small>${number}</small> <b>${cards}</b>` : number}</a
  >`;
}

function turn(
  months: number,
  label: string,
  path: string,
  { today, cursor, moveTo }: CalendarState,
): TemplateResult {
  const first = monthStart(cursor, months);
  const disabled = first > today;
  return html`<button
    type="button"
    aria-label=${label}
    aria-disabled=${disabled}
    @click=${() => disabled || moveTo(first)}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
  </button>`;
}

export function calendar(state: CalendarState): TemplateResult {
  const { days, dayStreak, bestDayStreak } = state.stats;
  const month = inWords(state.cursor, { month: 'long', year: 'numeric' });
  const figures = {
    'Days in a row': dayStreak,
    'Most in a row': bestDayStreak,
    'Days played': Object.keys(days).length,
  };
  return html`<dl class="figures">
      ${Object.entries(figures).map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    <div class="month">
      ${turn(-1, 'Earlier month', 'm14.5 6-6 6 6 6', state)}
      <h3 aria-live="polite">${month}</h3>
      ${turn(1, 'Later month', 'm9.5 6 6 6-6 6', state)}
    </div>
    <div class="weeks">
      <table role="grid" aria-label=${month} @keydown=${(event: KeyboardEvent) => onKey(event, state)}>
        <thead>
          <tr>
            ${WEEK.map((date) => html`<th scope="col">${inWords(date, { weekday: 'short' })}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${weeksOf(state.cursor).map(
            (week) =>
              html`<tr>
                ${week.map((date) => html`<td>${date && day(date, state)}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
      <p class="note">Pick a day to play it. Its dial shows how many of the 52 cards you turned.</p>
    </div>`;
}

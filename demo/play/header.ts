// What stands over the table: its name, the way to today, and any notice.
import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { byId } from '../dom.js';
import { addDays, today } from './dates.js';
import { daily, race } from './days.js';
import { icon } from './games.js';
import { installHint } from './install.js';
import { lang, words } from './language.js';
import { openSheet } from './menus.js';
import { dayOn, isPractice, titlesOf, type Game } from './table.js';
import { say } from './voice.js';
import { DAILY_RACE, RACE_ICON, WAYS, type Choice } from './ways.js';

const LONGEST_QUOTE = 60;

const titles = byId('titles');
titles.replaceChildren();

/** A window that has room for the game's first prompt, and for a hint as well. */
const tall = matchMedia('(height >= 37.5rem), (orientation: landscape)');

/** A result that has had its moment. */
const hasRested = ({ game, offers }: Game): boolean =>
  game.next === null && game.status !== 'choosing' && !offers.main?.disabled;

/** After the day's own game comes its race. */
const offersRace = (game: Game): boolean =>
  dayOn(game) === today() && hasRested(game) && !(today() in race.stats.days);

/** Practice has gone on past midnight. */
const offersToday = (game: Game, { deal }: Choice): boolean =>
  isPractice(game) && !deal && !(today() in daily.stats.days);

const offer = (href: string, title: string, line: string, path?: string): TemplateResult =>
  html`<a href=${href}
    >${path ? icon(path) : nothing}
    <p><b .textContent=${title}></b> <span .textContent=${line}></span></p>
    ${icon('m9.5 6 6 6-6 6')}</a
  >`;

let wasOffering: boolean | undefined;

function noticeOf(game: Game, choice: Choice): TemplateResult | undefined {
  const unknown = choice.unknown.join(', ');
  const quoted = unknown.length > LONGEST_QUOTE ? `${unknown.slice(0, LONGEST_QUOTE)}…` : unknown;
  if (unknown) return html`<p>${words.notUnderstood} <bdi translate="no" .textContent=${quoted}></bdi></p>`;
  const { day } = game.game;
  if (day && day > today())
    return html`<p .textContent=${day === addDays(today(), 1) ? words.ahead : words.notYet}></p>`;
  if (offersToday(game, choice)) return offer('./', words.todaysDeal, words.newDay);
  if (offersRace(game)) return offer(`?way=${DAILY_RACE}`, words.todaysRace, words.raceOffer, RACE_ICON);
  if (!tall.matches && !hasRested(game)) return undefined;
  return installHint(
    () => openSheet('install'),
    () => drawHeader(game, choice),
  );
}

export function drawHeader(game: Game, choice: Choice): void {
  const [title, subtitle] = titlesOf(game, choice);
  document.title = `${title} · ${words.title}`;
  render(
    html`<h1 .textContent=${title}></h1>
      <p class=${choice.way in WAYS ? 'motto' : ''} .textContent=${subtitle}></p>`,
    titles,
  );
  byId('home').classList.toggle('away', dayOn(game) !== today());
  const offers = offersRace(game);
  if (offers && wasOffering === false && game.matches(':focus-within'))
    say(`${words.todaysRace}. ${words.raceOffer}`);
  wasOffering = offers;
  const notice = noticeOf(game, choice);
  render(notice ? keyed(lang, html`<div role="note">${notice}</div>`) : nothing, byId('notice'));
}

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { addressFor } from './deal-name.js';
import { inDigits, words } from './language.js';
import type { Mark } from './under-way.js';
import { DAILY_RACE, PLAYERS, RACE_ICON, WAYS, type Choice, type WayName } from './ways.js';
import { wantsWinnable } from './winnable.js';

export interface GamesState {
  choice: Choice;
  /** Whether today's deal is on the table. Beside the calendar, which leads there too, it is left out. */
  onToday?: boolean;
  /** Whether today's race is, and how far that has come if it is under way. */
  race: { isOnTable: boolean; progress?: string };
  /** What each of `QUERIES` has under way. */
  marks: Map<string, Mark | undefined>;
  /** Whether the pages round this one can be had. They are no part of its offline copy. */
  reachable: boolean;
  /** It is there while the page can be installed. */
  install?: () => void;
  chooseWinnable(wanted: boolean): void;
  go(address: string): void;
}

const wayQuery = (name: string): string => `?way=${name}`;
const matchQuery = (count: number): string => `?players=${count}`;
export const QUERIES = [...Object.keys(WAYS).map(wayQuery), ...PLAYERS.map(matchQuery)];

const SUN =
  'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 3v2m0 14v2M3 12h2m14 0h2M5.6 5.6 7 7m10 10 1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4';

const current = (is: boolean): 'page' | typeof nothing => (is ? 'page' : nothing);
export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
const underWay = (progress: string): TemplateResult =>
  html`<em><i class="spoken">${words.underWay}</i> <span .textContent=${progress}></span></em>`;

const toToday = (isThere: boolean): TemplateResult =>
  html`<a class="to-today" href="./" aria-current=${current(isThere)}
    >${icon(SUN)}<b>${words.todaysDeal}</b></a
  >`;

const toRace = ({ isOnTable, progress }: GamesState['race']): TemplateResult =>
  html`<a class="to-today" href=${wayQuery(DAILY_RACE)} aria-current=${current(isOnTable)}
    >${icon(RACE_ICON)}<b>${words.todaysRace}</b> ${progress ? underWay(progress) : nothing}</a
  >`;

function toWay(name: WayName, { choice, marks }: GamesState): TemplateResult {
  const mark = marks.get(wayQuery(name));
  return html`<a href=${mark?.address ?? wayQuery(name)} aria-current=${current(name === choice.way)}>
    ${icon(WAYS[name].icon)} <b>${words[name][0]}</b>
    ${mark ? underWay(mark.describe()) : html`<span>${words[name][1]}</span>`}
  </a>`;
}

function toMatch(count: number, { choice, marks }: GamesState): TemplateResult {
  const mark = marks.get(matchQuery(count));
  const name = words.players(inDigits(count));
  return html`<a
    href=${mark?.address ?? matchQuery(count)}
    aria-label=${mark ? nothing : name}
    aria-current=${current(`${count}` === choice.query.players)}
    >${mark ? html`<b>${name}</b> ${underWay(mark.describe())}` : inDigits(count)}</a
  >`;
}

const winnableSwitch = ({ chooseWinnable }: GamesState): TemplateResult =>
  html`<label class="winnable">
    <input
      type="checkbox"
      role="switch"
      .checked=${live(wantsWinnable())}
      @change=${({ target }: Event) => chooseWinnable((target as HTMLInputElement).checked)}
    />
    ${words.onlyWinnable}
  </label>`;

/** What is typed stays in the field when it is refused. */
function byName({ choice, go }: GamesState): TemplateResult {
  function play(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const address = addressFor(form.querySelector('input')!.value, choice);
    const isFault = typeof address === 'string';
    form.querySelector('[role=alert]')!.textContent = isFault ? words[address] : '';
    if (isFault) return form.scrollIntoView({ block: 'nearest' });
    form.reset();
    go(address.href);
  }
  return html`<form class="by-name prose" @submit=${play}>
    <label>
      <b>${words.byName}</b>
      <input
        dir="auto"
        placeholder=${words.byNameHow}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
      />
    </label>
    <button class="plain">${words.play}</button>
    <p class="bad" role="alert"></p>
  </form>`;
}

const linksOut = (): TemplateResult =>
  html`<a href="../odds.html" hreflang="en">${words.odds}</a> <a href="../" hreflang="en">${words.embed}</a>`;

/** The links to today, to free play and to a match. */
export function games(state: GamesState): TemplateResult {
  const { onToday, race, reachable, install } = state;
  return html`<div class="ways">
      ${onToday === undefined ? nothing : toToday(onToday)} ${toRace(race)}
      ${Object.keys(WAYS).map((name) => toWay(name as WayName, state))}
    </div>
    ${winnableSwitch(state)}
    <h3 class="over-players">${words.howMany}</h3>
    <div class="players">${PLAYERS.map((count) => toMatch(count, state))}</div>
    ${byName(state)}
    <p class="note links-out">
      ${install ? html`<button type="button" class="gold" @click=${install}>${words.install}</button>` : nothing}
      ${reachable ? linksOut() : nothing}
    </p>`;
}

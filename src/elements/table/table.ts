import { html, nothing, type TemplateResult } from 'lit';
import type { Keys } from '../keys.js';
import { isQuestion } from '../../game/buttons.js';
import type { ViewState } from '../../game/view-state.js';
import { instructions, sentences } from '../../words/speech.js';
import type { Translator } from '../../words/translator.js';
import { givenNames, type MatchSettings } from '../../settings/match-schema.js';
import type { Settings } from '../../settings/schema.js';
import { classes } from '../classes.js';
import { viewNamed } from '../define.js';

const sizer = html`<div class="sizer"><svg width="480" viewBox="0 0 1 1" aria-hidden="true"></svg></div>`;

const looksOf = (
  { theme, fourColor, controls, layout }: Partial<Settings>,
  topLevel: boolean,
): Record<string, unknown> => ({
  outer: true,
  [theme === 'page' ? 'by-page' : theme!]: true,
  'four-color': fourColor!,
  'top-level': topLevel,
  'board-only': layout === 'board',
  bare: controls === 'none',
});

/** What a server sends: it holds the game's place. */
export function placeholder(settings: Partial<Settings & MatchSettings>): TemplateResult {
  const players = settings.players ? givenNames(settings as MatchSettings).length : 0;
  return html`<div class=${classes(looksOf(settings, true))} style="--_clock-players:${players}">
    ${sizer}
  </div>`;
}

/** For someone who reads down the page. The Kings' pile is described by the second half. */
const aboutGame = (view: ViewState, words: Translator): TemplateResult =>
  html`<p class="spoken">
    <span .textContent=${sentences(words, words.say('title'), words.say('about'))}></span>
    <span id="instructions" .textContent=${instructions(view, words)}></span>
  </p>`;

/** More and the questions keep to the board. Any other panel would cut through what is beside it. */
const coversAside = (panel: ViewState['panel']): boolean =>
  panel !== null && panel !== 'more' && !isQuestion(panel);

function aside({ match, loops, panel }: ViewState): TemplateResult {
  return html`<div class=${classes({ aside: true, covered: coversAside(panel) })} ?inert=${Boolean(panel)}>
    ${match ? viewNamed('banner') : nothing}
    <div class="dashboard">
      <div class=${classes({ stack: true, explaining: loops })}>
        ${viewNamed('status')} ${viewNamed('message')} ${viewNamed('controls')}
      </div>
    </div>
  </div>`;
}

/**
 * The live region lies outside all that is ever inert, hidden or skipped. Without its paragraph, Orca finds it empty.
 * The gauges lie inside the frame, so that nothing is measured while it is skipped.
 */
export function table(
  view: ViewState,
  words: Translator,
  keys: Keys,
  spoken: string,
  topLevel: boolean,
): TemplateResult {
  const { settings, panel, match } = view;
  return html`<div
    class=${classes(looksOf(settings, topLevel))}
    .style=${`--_clock-players:${match?.standings.length ?? 0}`}
  >
    ${sizer}
    <div
      class="frame"
      lang=${words.lang}
      dir=${words.say('direction')}
      @click=${keys.claim}
      data-mode=${settings.mode}
      @keydown=${keys}
      @keypress=${keys}
      @keyup=${keys}
    >
      <i class="gauge" data-gauge></i>
      <div class="table" data-gauge data-player=${match?.turn.player ?? nothing}>
        <div class="stage" data-stage ?inert=${Boolean(panel)}>
          ${settings.readonly ? nothing : aboutGame(view, words)} ${viewNamed('board')} ${viewNamed('result')}
          ${match ? viewNamed('match-board') : nothing}
        </div>
        ${settings.layout === 'board' ? nothing : aside(view)}
        ${match ? html`<div class=${classes({ beside: true, covered: coversAside(panel) })} ?inert=${Boolean(panel)}>${viewNamed('scoreboard')}</div>` : nothing}
        ${panel ? viewNamed('panel') : nothing}
      </div>
    </div>
    <div class="spoken" role="status" lang=${words.lang}><p .textContent=${spoken}></p></div>
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { classMap, type ClassInfo } from 'lit/directives/class-map.js';
import type { Keys } from '../../controllers/keys.js';
import type { ViewState } from '../../game/view-state.js';
import type { Translator } from '../../locales/translator.js';
import { givenNames, type MatchSettings } from '../../settings/match-schema.js';
import type { Settings } from '../../settings/schema.js';
import { BoardView } from '../board/board.js';
import { ControlsView } from '../controls/controls.js';
import { MessageView } from '../message/message.js';
import { PanelView } from '../panel/panel.js';
import { ResultView } from '../result/result.js';
import { StatusView } from '../status/status.js';

/** Whichever copy of the script loads first defines these, so a change to the view state needs new names. */
export const VIEWS = {
  'clock-solitaire-board-view': BoardView,
  'clock-solitaire-result-view': ResultView,
  'clock-solitaire-status-view': StatusView,
  'clock-solitaire-message-view': MessageView,
  'clock-solitaire-controls-view': ControlsView,
  'clock-solitaire-panel-view': PanelView,
};

const sizer = html`<div class="sizer"><svg width="480" viewBox="0 0 1 1" aria-hidden="true"></svg></div>`;

const looksOf = (
  { theme, fourColor, controls, layout }: Partial<Settings>,
  topLevel: boolean,
): ClassInfo => ({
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
  return html`<div class=${classMap(looksOf(settings, true))} style="--_clock-players:${players}">
    ${sizer}
  </div>`;
}

function aside({ match, loops }: ViewState): TemplateResult {
  return html`<div class="aside">
    ${match ? html`<clock-solitaire-banner-view data-view></clock-solitaire-banner-view>` : nothing}
    <div class="dashboard">
      <div class=${classMap({ stack: true, explaining: Boolean(loops) })}>
        <clock-solitaire-status-view data-view></clock-solitaire-status-view>
        <clock-solitaire-message-view data-view></clock-solitaire-message-view>
        <clock-solitaire-controls-view data-view></clock-solitaire-controls-view>
      </div>
    </div>
  </div>`;
}

/** The live region lies outside all that is ever inert, hidden or skipped, so that it is always heard. */
export function table(
  view: ViewState,
  words: Translator,
  keys: Keys,
  spoken: string,
  topLevel: boolean,
): TemplateResult {
  const { settings, panel, match, over, loops } = view;
  return html`<div
    class=${classMap(looksOf(settings, topLevel))}
    .style=${`--_clock-players:${match?.standings.length ?? 0}`}
  >
    ${sizer}
    <p class="spoken" role="status" lang=${words.lang} .textContent=${spoken}></p>
    <div
      class="frame"
      lang=${words.lang}
      dir=${words.say('direction')}
      data-gauge
      @keydown=${keys}
      @keypress=${keys}
      @keyup=${keys}
    >
      <i class="gauge" data-gauge></i>
      <div class="table" ?inert=${Boolean(panel)}>
        <div class="stage" data-stage>
          <clock-solitaire-board-view data-view></clock-solitaire-board-view>
          <clock-solitaire-result-view data-view></clock-solitaire-result-view>
        </div>
        ${settings.layout === 'board' ? nothing : aside(view)}
        ${match ? html`<clock-solitaire-scoreboard-view data-view ?data-due=${over && !loops}></clock-solitaire-scoreboard-view>` : nothing}
      </div>
      ${panel ? html`<clock-solitaire-panel-view data-view></clock-solitaire-panel-view>` : nothing}
    </div>
  </div>`;
}

import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keepGesture } from '../gestures.js';
import { ResizeController } from '../../controllers/resize.js';
import { range } from '../../engine/numbers.js';
import { resultsOf, type Standing, type TurnResult } from '../../game/standings.js';
import type { ViewState } from '../../game/view-state.js';
import { headline, score, verdict } from '../../locales/results.js';
import { icon } from '../icons.js';
import { View } from '../view.js';

/** Every flip makes a new view state, but the scores change only with these. */
const scoresIn = ({ match, attemptId, settings }: ViewState): unknown[] => [
  match!.results,
  attemptId,
  settings,
];

/** A row for each player: in the order of play, and by place once the match is over. */
export class ScoreboardView extends View {
  readonly #resize = new ResizeController(
    this,
    () => [this],
    () => this.#followTurn(),
  );

  protected override shouldUpdate(changed: PropertyValues<this>): boolean {
    const before = changed.get('view');
    return (
      !before || changed.has('words') || scoresIn(before).some((each, at) => each !== scoresIn(this.view)[at])
    );
  }

  protected override render(): TemplateResult {
    const { view, words } = this;
    const match = view.match!;
    const rounds = range(1, match.rounds);
    const rows = match.over ? match.standings : [...match.standings].sort((a, b) => a.player - b.player);
    const [outcome, detail] = match.over
      ? verdict(match, words)
      : view.over
        ? [headline(view, words), score(view, words)]
        : [];
    const title = words.say('scoreboard');
    const total = (key: 'winsColumn' | 'cardsColumn', picture: 'scoreboard' | 'flip'): TemplateResult =>
      html`<th scope="col" class="total" title=${words.say(key)}>
        ${icon(picture)}<span class="spoken" .textContent=${words.say(key)}></span>
      </th>`;
    return html`<p
        class=${classMap({ outcome: true, lit: match.over })}
        aria-hidden="true"
        ?hidden=${!outcome}
      >
        <b .textContent=${outcome}></b> <span .textContent=${detail}></span>
      </p>
      <div class="sheet" .style=${`--_clock-rounds:${match.rounds}`}>
        <div
          part="scoreboard"
          class="scroller"
          role="group"
          tabindex="0"
          aria-label=${title}
          @pointerdown=${keepGesture}
          @touchstart=${keepGesture}
        >
          <table aria-label=${title}>
            <thead>
              <tr>
                <th scope="col" .textContent=${words.say('player')}></th>
                ${rounds.map((n) => html`<th scope="col" aria-label=${words.say('roundColumn', { n })} .textContent=${words.number(n)}></th>`)}
                ${total('winsColumn', 'scoreboard')}${total('cardsColumn', 'flip')}
              </tr>
            </thead>
            <tbody>
              ${rows.map((standing) => this.#row(standing, rounds))}
            </tbody>
          </table>
        </div>
      </div>`;
  }

  protected override updated(): void {
    this.#resize.request();
  }

  #row({ player, name, wins, revealed, place }: Standing, rounds: number[]): TemplateResult {
    const { words } = this;
    const { over, turn, results, standings } = this.view.match!;
    const own = resultsOf(results, player, standings.length);
    const playing = !over && turn.player === player;
    return html`<tr class=${classMap({ marked: over ? place === 1 : playing })}>
      <th scope="row">
        <div class="player">
          ${over ? html`<b .textContent=${`${words.number(place)}.`}></b>` : nothing}
          <span class="badge" .textContent=${words.number(player)}></span>
          <bdi translate="no" title=${name} .textContent=${name}></bdi>
        </div>
      </th>
      ${rounds.map((round) => this.#cell(own[round - 1], playing && round === turn.round))}
      ${[wins, revealed].map((total) => html`<td class="total"><b .textContent=${words.number(total)}></b></td>`)}
    </tr>`;
  }

  #cell(result: TurnResult | undefined, current: boolean): TemplateResult {
    const { words } = this;
    const won = result?.outcome === 'won';
    return html`<td aria-current=${current ? 'true' : nothing}>
      <span
        class=${classMap({ win: won })}
        .textContent=${result ? words.number(result.revealed) : current ? '·' : ''}
      ></span>
      ${won ? html`<span class="spoken" .textContent=${words.say('wins')}></span>` : nothing}
    </td>`;
  }

  /** Scrolls to the round and the player in turn; at the end, to the last round and the winner. */
  #followTurn(): void {
    const { over, turn, rounds } = this.view.match!;
    const scroller = this.querySelector('[part~=scoreboard]')!;
    const { rows } = scroller.querySelector('table')!;
    const beyond = scroller.scrollWidth - scroller.clientWidth;
    const later =
      (rounds - turn.round) * Math.abs(rows[0].cells[rounds].offsetLeft - rows[0].cells[1].offsetLeft);
    const left = Math.max(0, beyond - later / Math.max(1, rounds - 1));
    const row = rows[over ? 0 : turn.player];
    scroller.scrollLeft = this.words.say('direction') === 'rtl' ? -left : left;
    scroller.scrollTop = row.offsetTop + row.offsetHeight - scroller.clientHeight;
  }
}

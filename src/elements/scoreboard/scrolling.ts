// What a scoreboard does when it holds more than it can show.
import { html, nothing, type TemplateResult } from 'lit';
import type { MatchView } from '../../game/view-state.js';
import type { Translator } from '../../words/translator.js';

export interface InView {
  /** The first and the last round that can be seen. */
  from: number;
  to: number;
  /** Players out of view. */
  above: number;
  below: number;
}

const rowsOf = (scroller: HTMLElement): HTMLTableRowElement[] => [...scroller.querySelector('table')!.rows];
const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();

/** Scrolls to the round and the player in turn; at the end, to the last round and the winner. */
export function followTurn(scroller: HTMLElement, { decided, turn, rounds }: MatchView): void {
  // A name that is being typed stays in view.
  if (scroller.querySelector('input:focus')) return;
  const rows = rowsOf(scroller);
  const later = (rounds - turn.round) * rows[0].cells[1].offsetWidth;
  const left = Math.max(0, scroller.scrollWidth - scroller.clientWidth - later);
  const row = rows[decided ? 0 : turn.player];
  scroller.scrollLeft = scroller.closest('[dir=rtl]') ? -left : left;
  scroller.scrollTop = row.offsetTop + row.offsetHeight - scroller.clientHeight;
}

/** A cell counts as seen if its middle is. */
export function inView(scroller: HTMLElement): InView | undefined {
  const [head, ...rows] = rowsOf(scroller);
  const [names, ...rounds] = [...head.cells].slice(0, -1).map(boxOf);
  const wins = rounds.pop()!;
  const [left, right] = [Math.min(names.right, wins.right), Math.max(names.left, wins.left)];
  const seen = rounds.flatMap(({ x, width }, at) =>
    x + width / 2 > left && x + width / 2 < right ? at + 1 : [],
  );
  if (!seen.length) return undefined;
  const middles = rows.map(boxOf).map(({ y, height }) => y + height / 2);
  return {
    from: seen[0],
    to: seen.at(-1)!,
    above: middles.filter((y) => y < names.bottom).length,
    below: middles.filter((y) => y > boxOf(scroller).bottom).length,
  };
}

/** Says in words what is out of view, with arrows for a mouse. The keys and a screen reader have the table itself. */
export function moreSigns(
  { from, to, above, below }: InView,
  scroller: HTMLElement,
  rounds: number,
  words: Translator,
): TemplateResult {
  const scroll = (pages: number, rows: number): void => {
    const { offsetWidth, offsetHeight } = rowsOf(scroller)[0].cells[1];
    const columns = (to - from + 1) * (words.say('direction') === 'rtl' ? -pages : pages);
    scroller.scrollBy(columns * offsetWidth, rows * offsetHeight);
  };
  const arrow = (path: string, more: unknown, across: number, down: number): TemplateResult =>
    html`<svg class="icon ${more ? '' : 'spent'}" viewBox="0 0 24 24" @click=${() => scroll(across, down)}>
      <path d=${path} />
    </svg>`;
  const range = [...new Set([from, to])].map((round) => words.number(round)).join('–');
  return html`<div class="signs" aria-hidden="true">
    ${
      above || below
        ? html`<div>
            ${below ? arrow('M6 9l6 6 6-6', true, 0, below) : arrow('M6 15l6-6 6 6', true, 0, -above)}
            <span .textContent=${words.say('morePlayers', { n: above + below })}></span>
          </div>`
        : nothing
    }
    ${
      from > 1 || to < rounds
        ? html`<div class="sideways">
            ${arrow('M15 6l-6 6 6 6', from > 1, -1, 0)}
            <span .textContent=${words.say('roundsShown', { range, n: rounds })}></span>
            ${arrow('M9 6l6 6-6 6', to < rounds, 1, 0)}
          </div>`
        : nothing
    }
  </div>`;
}

import { KINGS, RANK_LETTERS } from '../engine/cards.js';
import { range } from '../engine/numbers.js';
import type { Input } from '../game/input.js';
import type { ViewState } from '../game/view-state.js';
import type { Translator } from '../words/translator.js';
import { focusBoard } from './focus.js';

const SCROLL_KEYS = /^(Arrow|Page|Home$|End$)/;

/** The letter or digit of a key. Where a layout has no Latin letters, or has its digits shifted, its place counts. */
function letterOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  return (key.length === 1 && /^(?:Key|Digit)(.)$/.exec(code)?.[1]) || '?';
}

/** The pile that a key names, as the cards print it or as English cards do; otherwise 0. */
const pileNamedBy = (event: KeyboardEvent, words: Translator): number =>
  range(1, KINGS).find((rank) => words.index(rank) === event.key.toUpperCase()) ??
  RANK_LETTERS.indexOf(letterOf(event).replace('1', 'A').replace('0', 'T')) + 1;

/** Hears the keys of the whole table. One that a control uses goes no further; all others reach the host. */
export class Keys {
  readonly #input: Input;
  readonly #latest: () => [ViewState, Translator];
  /** Keys whose release is ours too: some slide shows turn on `keyup`. */
  readonly #used = new Set<string>();

  constructor(input: Input, latest: () => [ViewState, Translator]) {
    this.#input = input;
    this.#latest = latest;
  }

  handleEvent(event: KeyboardEvent): void {
    const { type, code } = event;
    if (type === 'keydown' && this.#uses(event)) this.#used.add(code);
    else if (type === 'keydown') this.#used.delete(code);
    if (this.#used.has(code)) event.stopPropagation();
    if (type === 'keyup') this.#used.delete(code);
  }

  #uses(event: KeyboardEvent): boolean {
    const input = this.#input;
    const [{ panel, loops, settings, result, game }, words] = this.#latest();
    const { key, repeat } = event;
    const target = event.target as Element;
    const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
    // What a host has put in a slot keeps its keys.
    if (target.getRootNode() !== root || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (/^(Tab|Escape|Arrow)/.test(key)) input.interrupt();
    if (key === 'Escape' && (panel || loops)) {
      event.preventDefault();
      input.close();
    }
    if (event.defaultPrevented) return true;
    if (key === 'Enter' || key === ' ') {
      // Holding a key down would race through the game.
      if (repeat && target.localName === 'button') event.preventDefault();
      return target.matches('button, [part~=panel] *, [role=group]');
    }
    if (panel) return key === 'Tab' || SCROLL_KEYS.test(key);
    if (target.matches('input, [role=group]')) return SCROLL_KEYS.test(key);

    const picking =
      !settings.readonly && !result && (settings.mode === 'place' || game.status === 'choosing');
    const pile = pileNamedBy(event, words);
    if (!picking || !(pile || key.startsWith('Arrow'))) return false;
    event.preventDefault();
    if (!target.matches('[data-pile]')) focusBoard(root);
    const letter = letterOf(event);
    if (pile && !repeat) input.type(pile, /\d/.test(letter) ? Number(letter) : undefined);
    return true;
  }
}

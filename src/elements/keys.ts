import { focusBoard, focusMain } from '../controllers/focus.js';
import { KINGS, RANK_LETTERS } from '../engine/cards.js';
import { range } from '../engine/numbers.js';
import type { Input } from '../game/input.js';
import type { ViewState } from '../game/view-state.js';
import type { Translator } from '../words/translator.js';
import { pileOf } from './board/geometry.js';
import { isByHand, isPressKey } from './gestures.js';
import type { PressGuard } from './press-guard.js';

const SCROLL_KEYS = /^(Arrow|Page|Home$|End$)/;
const LEAVING_KEYS = /^(Tab|Escape|Arrow)/;

/** The letter or digit of a key. Where a layout has no Latin letters, or has its digits shifted, its place counts. */
function letterOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  return (key.length === 1 && /^(?:Key|Digit)(.)$/.exec(code)?.[1]) || '?';
}

function digitOf(event: KeyboardEvent): number | undefined {
  const letter = letterOf(event);
  return /\d/.test(letter) ? Number(letter) : undefined;
}

/** The pile that a key names, as the cards print it or as English cards do; otherwise 0. */
const pileNamedBy = (event: KeyboardEvent, words: Translator): number =>
  range(1, KINGS).find((rank) => words.index(rank) === event.key.toUpperCase()) ??
  RANK_LETTERS.indexOf(letterOf(event).replace('1', 'A').replace('0', 'T')) + 1;

const takesRanks = ({ settings, result, game }: ViewState): boolean =>
  !settings.readonly && !result && (settings.mode === 'place' || game.status === 'choosing');

/** A player who types on past the last card is answered. */
const hasPlacedAll = ({ settings, over }: ViewState): boolean =>
  over && settings.mode === 'place' && !settings.readonly;

const rootOf = ({ currentTarget }: Event): ShadowRoot =>
  (currentTarget as Element).getRootNode() as ShadowRoot;

/** What a host has put in a slot keeps its keys and its clicks. */
const isOurs = (event: Event): boolean => (event.target as Element).getRootNode() === rootOf(event);

interface Table {
  /** The game as it is, and as it is drawn. */
  view: ViewState;
  shown: ViewState;
  words: Translator;
}

/** Hears the keys of the whole table. One that a control uses goes no further; all others reach the host. */
export class Keys {
  readonly #input: Input;
  readonly #guard: PressGuard;
  readonly #table: () => Table;
  /** Keys whose release is ours too: some slide shows turn on `keyup`. */
  readonly #used = new Set<string>();

  constructor(input: Input, guard: PressGuard, table: () => Table) {
    this.#input = input;
    this.#guard = guard;
    this.#table = table;
  }

  handleEvent(event: KeyboardEvent): void {
    const { type, code } = event;
    if (type === 'keydown' && this.#uses(event)) this.#used.add(code);
    else if (type === 'keydown') this.#used.delete(code);
    if (this.#used.has(code)) event.stopPropagation();
    if (type === 'keyup') this.#used.delete(code);
  }

  /** After a click the keys play, wherever it fell. A panel, a field and the board keep the focus that it gave them. */
  readonly claim = (event: PointerEvent): void => {
    const root = rootOf(event);
    const focus = root.activeElement;
    const isAdrift = focus
      ? isByHand(event) && !focus.closest('[data-view=panel], input, [part~=board]')
      : event.isTrusted && isOurs(event);
    if (isAdrift) focusMain(root);
  };

  #uses(event: KeyboardEvent): boolean {
    const { panel, loops } = this.#table().view;
    const { key } = event;
    if (!isOurs(event) || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (LEAVING_KEYS.test(key)) this.#input.interrupt();
    if (key === 'Escape' && (panel || loops)) {
      event.preventDefault();
      this.#input.close();
    }
    if (event.defaultPrevented) return true;
    if (isPressKey(key)) return this.#press(event);
    if (panel) return key === 'Tab' || SCROLL_KEYS.test(key);
    if ((event.target as Element).matches('input, [role=group]')) return SCROLL_KEYS.test(key);
    return this.#type(event);
  }

  /** Enter or Space. A button makes its own click of them, unless that is prevented. */
  #press(event: KeyboardEvent): boolean {
    const target = event.target as Element;
    const onBoard = target.closest('[part~=board]') !== null;
    if (!onBoard && target.localName !== 'button') return target.matches('[part~=panel] *, [role=group]');
    const isEarly = this.#guard.isTooSoonFor(target);
    if (onBoard || isEarly || event.repeat) event.preventDefault();
    // Holding a key down would race through the game.
    if (event.repeat) return true;
    if (isEarly) this.#input.wait();
    else if (onBoard) this.#input.enter(pileOf(target), event.key === 'Enter', this.#table().shown);
    return true;
  }

  /** A rank, an arrow or Backspace, which go to the board from wherever the focus is. */
  #type(event: KeyboardEvent): boolean {
    const { view, shown, words } = this.#table();
    const pile = pileNamedBy(event, words);
    if (pile && hasPlacedAll(view)) {
      event.preventDefault();
      if (!event.repeat) this.#input.nudge();
      return true;
    }
    if (!takesRanks(view)) return false;
    const erased = event.key === 'Backspace' && this.#input.erase();
    if (!pile && !erased && !event.key.startsWith('Arrow')) return false;
    event.preventDefault();
    const root = rootOf(event);
    if (!pileOf(event.target as Element)) focusBoard(root);
    if (pile && !event.repeat)
      this.#input.type(pile, digitOf(event), shown, this.#guard.isDoubled(root.activeElement));
    return true;
  }
}

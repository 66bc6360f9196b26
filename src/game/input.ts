import { KINGS } from '../engine/cards.js';
import type { Flip } from '../engine/play.js';
import { ACTIONS, type Moves } from './actions.js';
import type { Action, ButtonState, Question } from './buttons.js';
import type { Model } from './model.js';
import { buttonFor } from './offers.js';
import type { Runner } from './runner.js';
import { beginsNumber, effectOf, isInAir, wholeNumber, type TapEffect } from './taps.js';
import type { ViewState } from './view-state.js';

/**
 * Turns taps, keys and presses into moves. Each acts, or is answered. What cannot be taken back needs two places.
 * `shown` is what the player saw; a script, which sees the game itself, gives none.
 */
export class Input {
  readonly #runner: Runner;
  readonly #moves: Moves;
  /** The pile that was tapped last, and the card that this left in hand. */
  #lastTap?: { pile: number; held: Flip | null };
  /** The last key named a pile, so Enter and Space only end it. */
  #typed = false;
  /** The 1 that is waiting came before the card in hand could be read. */
  #digitWasEarly = false;

  constructor(runner: Runner, moves: Moves) {
    this.#runner = runner;
    this.#moves = moves;
  }

  /** The pile on which a tap would place the card in hand. */
  get rightPile(): number | null {
    const { tap, game } = this.#runner.view;
    return tap === 'place' ? game.next : null;
  }

  /** A tap on a pile, or elsewhere on the board. */
  tap(pile?: number, shown?: ViewState): void {
    const view = this.#view;
    if (view.settings.readonly) return;
    this.interrupt();
    const again = pile === this.#lastTap?.pile && view.held === this.#lastTap?.held;
    this.#carryOut(effectOf(view, { pile, again, shown: shown ?? view }), pile);
    if (pile) this.#noteTap(pile);
  }

  /** A key that names a pile, or begins to. `digit` is its own, if it has one. A `doubled` key has only just acted. */
  type(pile: number, digit?: number, shown?: ViewState, doubled = false): void {
    const view = this.#view;
    const whole = digit === undefined ? undefined : wholeNumber(view, this.#digitWasEarly, digit);
    if (!whole && beginsNumber(view, digit)) {
      this.#digitWasEarly = doubled || isInAir(view, shown ?? view);
      this.#run(({ session }) => session.ui.awaitDigit(true));
    } else if (doubled) this.wait();
    else this.#choose(whole ?? pile, shown);
    this.#typed = true;
  }

  /**
   * Enter or Space on the board, with the focus on a pile or none. Only Enter `confirms` Watch's pick.
   * After a match's turn, both go on to the next.
   */
  enter(pile: number | undefined, confirms: boolean, shown?: ViewState): void {
    const view = this.#view;
    const typed = this.#typed;
    const whole = wholeNumber(view, this.#digitWasEarly);
    // After a typed rank, the focus is not on a pile that the player has chosen.
    const endsRank = typed && (view.tap === 'place' || view.tap === 'pick');
    if (whole) this.#choose(whole, shown);
    else if (view.digit) this.#dropDigit();
    else if (confirms && view.tap === 'pick' && view.picked) this.press('swap');
    else if (view.toolbar.main?.action === 'next') this.press('next');
    else if (!endsRank) this.tap(pile, shown);
    else if (view.tap === 'pick') this.nudge();
    else this.#sayAgain();
    this.#typed = typed;
  }

  /** Backspace takes back half a number, or else Watch's pick. Returns whether there was either. */
  erase(): boolean {
    const { digit, picked } = this.#view;
    if (digit) this.#dropDigit();
    else if (picked) this.#run(({ session }) => session.ui.pick(null));
    return digit || picked !== null;
  }

  /** The player has turned to something else, so no number is being typed. */
  interrupt(): void {
    this.#typed = false;
    if (this.#runner.view.digit) this.#run(({ session }) => session.ui.awaitDigit(false));
  }

  /** Answers a press that cannot act. */
  nudge(): void {
    this.#run(({ session }) => session.ui.notify('nudge'));
  }

  /** Answers a press that came too soon. */
  wait(): void {
    this.#runner.touch();
    this.#run(({ session }) => session.ui.notify('wait'));
  }

  /** The result takes this long to come into view, and its time on show is counted from then. */
  delayEnding(milliseconds: number): void {
    if (this.#runner.view.hold) this.#run(({ session }) => session.ui.holdFrom(milliseconds));
  }

  /** A person's press of a button, by default the main one. Returns whether it acted. */
  press(wanted?: Action): boolean {
    const view = this.#view;
    const button = buttonFor(view, wanted);
    if (button && !button.disabled) return this.#askOrAct(button.action, view, true);
    const about = (button && ACTIONS[button.action].atLimit) ?? 'nudge';
    this.#run(({ session }) => session.ui.notify(about));
    return false;
  }

  /** A script's click on one of our buttons, which never waits. */
  click({ action, disabled, waits }: ButtonState): void {
    if (!disabled || waits) this.#run(() => this.#askOrAct(action, this.#runner.view, false));
  }

  /** `--flip` and the like, which act as methods do. */
  command(name: Action): void {
    const { command, act } = ACTIONS[name];
    this.#run(() => (command === true ? act : command)?.(this.#moves, this.#runner, this.#runner.view));
  }

  /** The answer Yes. */
  confirm(question: Question): void {
    const view = this.#view;
    if (view.panel === question) this.#act(question, view);
  }

  close(): void {
    this.#run(({ session }) => session.show(null));
  }

  seek(index: number): void {
    this.#moves.seek?.(index);
  }

  eraseDamaged(): void {
    this.#run(({ dealer, session }) => {
      dealer.records.eraseDamaged();
      session.show(null);
    });
  }

  eraseStats(): void {
    this.#run((model) => model.kind === 'solo' && model.eraseStats());
  }

  rename(player: number, name: string): void {
    this.#run((model) => model.kind === 'match' && model.rename(player, name));
  }

  /** What a person acts on. */
  get #view(): ViewState {
    this.#runner.touch();
    return this.#runner.view;
  }

  #run(change: (model: Model) => unknown): void {
    this.#runner.run(change);
  }

  /** A mistake that is still on show is what the key has cut off. */
  #sayAgain(): void {
    this.#run(({ session: { ui } }) => ui.notify(ui.now.notice?.about === 'mistake' ? 'mistake' : 'again'));
  }

  #dropDigit(): void {
    this.#run(({ session }) => session.ui.awaitDigit(false));
    this.#sayAgain();
  }

  #carryOut(effect: TapEffect, pile?: number): unknown {
    switch (effect) {
      case 'place':
        return this.#moves.place(pile!);
      case 'pick':
        return this.#run(({ session }) => session.ui.pick(pile!));
      case 'today':
        return this.#run((model) => model.kind === 'solo' && model.toDay());
      case 'close':
      case 'nudge':
      case 'wait':
        return this[effect]();
      default:
        return this.#moves[effect]();
    }
  }

  /** A typed pile. It replaces Watch's pick even if it cannot be picked, so that Enter never confirms another. */
  #choose(pile: number, shown?: ViewState): void {
    this.tap(pile, shown);
    const { tap, picked } = this.#runner.view;
    if (tap === 'pick' && picked !== pile) this.#run(({ session }) => session.ui.pick(null));
  }

  #noteTap(pile: number): void {
    this.#lastTap = { pile, held: this.#runner.view.held };
  }

  #askOrAct(action: Action, view: ViewState, byPerson: boolean): boolean {
    this.interrupt();
    const asks = ACTIONS[action].asks?.(view, byPerson);
    // The same button again is no answer to its question.
    if (asks && view.panel === action) return false;
    if (asks) this.#run(({ session }) => session.show(action as Question));
    else this.#act(action, view);
    return true;
  }

  #act(action: Action, view: ViewState): void {
    const { act, stays } = ACTIONS[action];
    const closesPanel = view.panel && view.panel !== action && !stays;
    if (!closesPanel) act(this.#moves, this.#runner, view);
    // The panel closes in the same change, but afterwards, so that it does not resume what the action then stops.
    else
      this.#run(({ session }) => {
        act(this.#moves, this.#runner, view);
        if (session.panel === view.panel) session.show(null);
      });
    // Flip takes the first card from the Kings, where the keys go on: a second Enter is a second tap there.
    if (action === 'flip') this.#noteTap(KINGS);
  }
}

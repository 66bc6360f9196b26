import { KINGS } from '../engine/cards.js';
import { ACTIONS, type Action, type Moves, type Question } from './actions.js';
import { forHost, offerOf, type Offer } from './offers.js';
import type { Series } from './series.js';
import { viewOf, type ViewState } from './view-state.js';

/**
 * Turns taps, keys and presses into moves, by three rules. Each acts, or is answered. An ending is shown for a fixed
 * time. What cannot be taken back needs two places. None of them looks at when a tap came.
 */
export class Input {
  readonly #series: Series;
  readonly #moves: Moves;
  /** The pile that was tapped last, and for which card. */
  #lastTap = '';
  /** The last key named a pile, so Enter only ends it. */
  #typed = false;

  constructor(series: Series, moves: Moves) {
    this.#series = series;
    this.#moves = moves;
  }

  /** A tap on a pile, or elsewhere on the board. */
  tap(pile?: number): void {
    const moves = this.#moves;
    const { session } = this.#series;
    const { tap, game, held, heldHidden, autoplayStopped, settings } = this.#view;
    if (settings.readonly) return;
    this.interrupt();
    const right = held && pile === game.next && !heldHidden;
    // A second tap on one pile is never a mistake, whatever the first one did.
    const wrong = pile && this.#lastTap !== this.#nameTap(pile);
    if (tap === 'place' ? right || wrong : tap === 'resume' && right && !autoplayStopped) moves.place(pile!);
    else if (tap === 'pick' && session.attempt.choices.includes(pile!))
      session.feedback.set({ picked: pile });
    else if (tap === 'flip' || tap === 'pause' || tap === 'resume') moves[tap]();
    else if (tap === 'close') session.show(null);
    else if (tap === 'today') this.#series.toDay!();
    else this.nudge();
    if (pile) this.#lastTap = this.#nameTap(pile);
  }

  /** A card has been let go, over a pile or none. Carrying Watch's King to one both picks and confirms. */
  drop(pile?: number): void {
    this.tap(pile);
    if (this.#view.picked === pile) this.press('swap');
  }

  /** A key that names a pile. `digit` is the key's own, if it has one: a 1 may begin 10, 11, 12 or 13. */
  type(pile: number, digit?: number): void {
    const { feedback, attempt } = this.#series.session;
    const { tap, digit: second } = this.#view;
    const first = digit === 1 && !second && (tap === 'pick' || (tap === 'place' && attempt.next !== 1));
    if (second && digit! <= 3) this.tap(10 + digit!);
    // At Watch's choice a pick can be changed, so pile 1 need not wait.
    else if (!first || (tap === 'pick' && attempt.choices.includes(1))) this.tap(pile);
    feedback.awaitDigit(first);
    this.#typed = true;
  }

  /** Enter on a pile. */
  enter(pile: number): void {
    const { tap, picked, digit } = this.#view;
    if (tap === 'pick' && picked) this.press('swap');
    else if (digit) this.tap(1);
    else if (this.#typed && tap === 'place') this.interrupt();
    else this.tap(pile);
  }

  /** The player has turned to something else, so no number is being typed. */
  interrupt(): void {
    this.#typed = false;
    this.#series.session.feedback.awaitDigit(false);
  }

  /** Answers a tap that cannot act. */
  nudge(): void {
    this.#series.session.feedback.notify('nudge');
  }

  /** A person's press of a button, by default the main one. Returns whether it acted. */
  press(wanted?: Action): boolean {
    const view = this.#view;
    const { main } = view.toolbar;
    const offered = wanted && ACTIONS[wanted].offered(forHost(view));
    const offer = !wanted || wanted === main?.action ? main : offered ? offerOf(view, wanted) : null;
    if (offer && !offer.disabled) return this.#askOrAct(offer.action, view, true);
    this.nudge();
    return false;
  }

  /** A script's click on one of our buttons, which never waits. */
  click({ action, disabled, waits }: Offer): void {
    if (!disabled || waits) this.#askOrAct(action, this.#view, false);
  }

  /** The answer Yes. */
  confirm(question: Question): void {
    if (this.#series.session.panel === question) this.#act(question, this.#view);
  }

  /** `--flip` and the like, which act as methods do. */
  command(name: Action): void {
    const { command, act } = ACTIONS[name];
    (command === true ? act : command)?.(this.#moves, this.#series, this.#view);
  }

  close(): void {
    this.#series.session.show(null);
  }

  seek(index: number): void {
    this.#moves.seek?.(index);
  }

  eraseDamaged(): void {
    this.#series.dealer.records.eraseDamaged();
    this.close();
  }

  eraseStats(): void {
    this.#series.eraseStats?.();
  }

  rename(player: number, name: string): void {
    this.#series.rename?.(player, name);
  }

  get #view(): ViewState {
    return viewOf(this.#series);
  }

  #nameTap(pile: number): string {
    const { attemptId, attempt } = this.#series.session;
    return `${[attemptId, attempt.progress.cursor, pile]}`;
  }

  #askOrAct(action: Action, view: ViewState, byPerson: boolean): boolean {
    this.interrupt();
    if (!ACTIONS[action].asks?.(view, byPerson)) this.#act(action, view);
    // The same button again is no answer.
    else if (view.panel === action) return false;
    else this.#series.session.show(action as Question);
    return true;
  }

  /** The panel closes afterwards, so that it does not resume what the action then stops. */
  #act(action: Action, view: ViewState): void {
    const { act, stays } = ACTIONS[action];
    const { session } = this.#series;
    act(this.#moves, this.#series, view);
    // Flip takes the first card from the Kings, where the keys go on: a second Enter is a second tap there.
    if (action === 'flip') this.#lastTap = this.#nameTap(KINGS);
    if (!stays && view.panel && view.panel !== action && session.panel === view.panel) session.show(null);
  }
}

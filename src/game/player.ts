import { KINGS } from '../engine/cards.js';
import { openPiles } from './attempt.js';
import { DrumGuard, type Spot } from './drum-guard.js';
import { fasterThan, slowerThan, type Offer } from './offers.js';
import { PileKeys } from './pile-keys.js';
import type { Series } from './series.js';
import type { ViewState } from './view-state.js';

/** A press this soon after a game has ended by itself was meant for the game. */
const REACTION_TIME = 400;

/** What the controls do. An element gives its public methods, so that a subclass can step in. */
export interface Moves {
  flip(): unknown;
  place(pile: number): unknown;
  play(): void;
  pause(): void;
  resume(): void;
  finish(): void;
  newGame(): void;
  share(): unknown;
  undo?(): void;
  seek?(index: number): void;
  restart?(): void;
  /** Deals today's game, or the next turn. */
  next(): void;
  resetStats?(): void;
}

/** The piles that it would be right to pick. */
const wantedIn = ({ game }: ViewState): number[] => (game.next ? [game.next] : openPiles(game.piles));

/** Turns taps, keys and presses into the moves that were meant. Input without a spot comes from a script. */
export class Player {
  readonly #series: Series;
  readonly #moves: Moves;
  readonly #guard: DrumGuard;
  readonly #keys: PileKeys;

  constructor(series: Series, moves: Moves) {
    this.#series = series;
    this.#moves = moves;
    this.#guard = new DrumGuard(series.world.now);
    this.#keys = new PileKeys(series.world, (pile) => this.tap(pile, { target: 'rank key', pile }, true));
  }

  /** A tap on a pile, or elsewhere on the board. A key or a drop can `onlyPick`, and never turns a card by itself. */
  tap(pile: number | undefined, spot?: Spot, onlyPick = false): void {
    const moves = this.#moves;
    const { view } = this.#series;
    const { game, settings, held, heldHidden, autoplayStopped } = view;
    if (!onlyPick) this.#keys.reset();
    const right = wantedIn(view).includes(pile!);
    // Taking the card to its pile is also a way to go on.
    const tap = view.tap === 'resume' && held && right && !heldHidden && !autoplayStopped ? 'pick' : view.tap;
    if (tap === 'pick') {
      // At Watch's choice the centre is where the player has been tapping, and is no pick.
      const none = !pile || (!held && pile === KINGS);
      const meaning = none ? null : !right ? `mistake ${game.flips.length}` : held ? 'place' : 'choose';
      if (this.#guard.allows(spot, meaning)) moves.place(pile!);
    } else if (onlyPick && settings.mode !== 'place' && tap === 'flip') return;
    else if (!this.#guard.allows(spot, tap && meaningOf(tap, view))) return;
    else if (tap === 'close') this.#series.show(null, false);
    else if (tap === 'today') moves.next();
    else moves[tap!]();
  }

  /** A key that names a pile. */
  type(pile: number, digit: number | undefined): void {
    this.#keys.type(pile, digit, wantedIn(this.#series.view));
  }

  /** Enter or Space on a pile. */
  enter(pile: number): void {
    if (!this.#keys.enter()) this.tap(pile, { target: 'enter', pile });
  }

  /** The player has turned to something else, so no run of taps or digits goes on. */
  interrupt(): void {
    this.#guard.reset();
    this.#keys.reset();
  }

  press(offer: Offer, spot?: Spot): void {
    const series = this.#series;
    const { view, world } = series;
    const surprised = view.over && world.now() - series.endedByItselfAt < REACTION_TIME;
    const ignored = offer.disabled || (spot && surprised && offer.action !== 'pause');
    this.#keys.reset();
    if (this.#guard.allows(spot, ignored ? null : meaningOf(offer.action, view))) this.#act(offer, view);
  }

  /** Closes the panel; or, with none open, Why?. */
  close(spot?: Spot): void {
    const series = this.#series;
    if (this.#guard.allows(spot, 'close')) series.show(null, series.session.panel ? undefined : false);
  }

  seek(index: number): void {
    this.#moves.seek?.(index);
  }

  /** Shows Why?'s words in a panel, where they have no room beside the board. */
  readWhy(): void {
    this.#series.show('why');
  }

  eraseDamaged(spot?: Spot): void {
    if (!this.#guard.allows(spot, 'erase')) return;
    this.#series.records.eraseDamaged();
    this.#series.show(null);
  }

  resetStats(): void {
    this.#moves.resetStats?.();
  }

  #act({ action, control }: Offer, { game, result, settings, panel, loops }: ViewState): void {
    const series = this.#series;
    const moves = this.#moves;
    switch (action) {
      case 'more':
      case 'help':
      case 'stats':
      case 'scores':
      case 'unsaved':
        return series.show(action);
      case 'why':
        return series.show(null, !loops);
      case 'slower':
        return series.choose('speed', slowerThan(settings.speed) ?? settings.speed);
      case 'faster':
        return series.choose('speed', fasterThan(settings.speed) ?? settings.speed);
      case 'sound':
        return series.choose('sound', !settings.sound);
      case 'restart':
      case 'new':
      case 'again':
      case 'rematch':
        // A game under way is not thrown away unasked.
        if (game.seen && !result && panel !== control) return series.show(control as 'restart' | 'new');
        series.session.panel = null;
        return control === 'new' ? moves.newGame() : moves.restart?.();
      case 'today':
      case 'next':
        return moves.next();
      case 'pick':
        return;
      default:
        if (panel) series.show(null);
        moves[action]?.();
    }
  }
}

/** Actions that the player would not tell apart have one meaning. */
function meaningOf(action: string, { settings, panel }: ViewState): string {
  if (action === panel) return 'yes';
  if (action === 'resume' || action === 'play') return 'pause';
  return action === 'flip' && settings.mode === 'place' ? 'place' : action;
}

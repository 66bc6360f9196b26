// Motion is derived from what was drawn before and what is drawn now. The game never waits for it.
import type { ReactiveElement } from 'lit';
import { KINGS } from '../../engine/cards.js';
import type { ViewState } from '../../game/view-state.js';
import { isUrgent, secondsShown } from '../../locales/sentences.js';
import { CARD_SHAPE, geometryOf, HELD, pileIn } from './geometry.js';
import { VisibilityController } from '../../controllers/visibility.js';

/** Above this many cards a second, whatever lights up or turns over at each flip would flash. */
export const CALM_SPEED = 3;

const PULSE = { scale: ['1', '1.18', '1'] };
const SHAKE = { rotate: ['0deg', '-8deg', '7deg', '-4deg', '0deg'] };

/** The hour that the clock's hand shows. It is put away while no hour is to be pointed out. */
export const hourShown = ({ pointed }: ViewState): number | null => (pointed === KINGS ? null : pointed);

/** Every animation starts from somewhere else and ends where its element is drawn, so none leaves state. */
export class MotionController {
  readonly #host: ReactiveElement;
  readonly #visibility: VisibilityController;
  readonly #running = new Set<Animation>();
  /** Kept here because asking a card for its animations would force a layout. */
  readonly #flights = new WeakMap<Element, Animation | undefined>();
  #view!: ViewState;
  #duration = 0;
  /** The held card went to its pile by hand, so it need not travel there again. */
  #dropped = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#visibility = new VisibilityController(host, () => this.#running.forEach((each) => each.cancel()));
  }

  /** Resolves when all that is moving now has come to rest, or been cancelled. */
  get landed(): Promise<void> {
    return Promise.allSettled([...this.#running].map(({ finished }) => finished)).then(() => {});
  }

  /** The held card has been let go: on its pile, or `offset` from the place that it now slides back to. */
  drop(onPile: boolean, offset: string): void {
    this.#dropped = onPile;
    if (!onPile && this.#visibility.mayMove)
      this.#animate(this.#top(HELD), { translate: [offset, '0 0'] }, 250);
  }

  /** Plays what happened between two drawings. */
  play(before: ViewState, view: ViewState): void {
    const { game, attemptId, mistake, settings } = (this.#view = view);
    const dropped = this.#dropped;
    this.#dropped = false;
    this.#tidy();
    if (!this.#visibility.mayMove) return;
    this.#duration = Math.min(900, Math.max(140, 560 / settings.speed));
    const steps = game.flips.length - before.game.flips.length;
    if (attemptId !== before.attemptId) return game.seen ? undefined : this.#deal();
    if (steps === 1) this.#flip(before, dropped);
    else if (steps === -1) this.#takeBack(before);
    if (mistake && mistake !== before.mistake) {
      for (const pile of [HELD, mistake.pile!]) this.#animate(this.#top(pile), SHAKE, 450);
    }
    if (isUrgent(view) && secondsShown(view) < secondsShown(before))
      this.#animate(this.#find('[part~=timer]'), PULSE, 450);
    if (view.over && !before.over) this.#end();
    this.#sweep(hourShown(before), hourShown(view));
  }

  /** Done at the next change, which saves a repaint at the end of each flight. */
  #tidy(): void {
    for (const card of this.#host.renderRoot.querySelectorAll('[data-aloft]'))
      card.toggleAttribute('data-aloft', this.#running.has(this.#flights.get(card)!));
  }

  #animate(
    element: Element | null | undefined,
    frames: PropertyIndexedKeyframes,
    duration: number,
    delay = 0,
  ): Animation | undefined {
    const animation = element?.animate(frames, {
      duration,
      delay,
      easing: 'cubic-bezier(.3,0,.2,1)',
      fill: 'backwards',
    });
    if (!animation) return undefined;
    const forget = (): boolean => this.#running.delete(animation);
    this.#running.add(animation);
    animation.finished.then(forget, forget);
    return animation;
  }

  #find(selector: string): Element | null {
    return this.#host.renderRoot.querySelector(selector);
  }

  #cards(pile: number): Element[] {
    return [...(pileIn(this.#host.renderRoot, pile)?.querySelectorAll('[part~=card]') ?? [])];
  }

  #top(pile: number): Element | undefined {
    return this.#cards(pile).pop();
  }

  /** How far `from` is from `to`, in a card's own size, scaled by `share`. */
  #offset(from: number, to: number, share = 1): string {
    const { spot, cardWidth } = geometryOf(this.#view.settings);
    const [x, y] = [0, 1].map((axis) => ((spot(from)[axis] - spot(to)[axis]) * share * 100) / cardWidth);
    return `translate(${x}%,${y / CARD_SHAPE}%)`;
  }

  #travel(card: Element | undefined, from: number, to: number, turning = false): void {
    if (!card) return;
    const pose = (share: number, scale: number, degrees: number): string =>
      `${this.#offset(from, to, share)} perspective(400px) scale(${scale}) rotateY(${turning ? degrees : 0}deg)`;
    const transform = [pose(1, 1, -180), pose(0.85, 1.25, -60), pose(0.3, 1.2, 0), pose(0, 1, 0)];
    card.toggleAttribute('data-aloft', true);
    this.#flights.set(card, this.#animate(card, { transform }, this.#duration));
  }

  #flip(before: ViewState, dropped: boolean): void {
    const { game, settings, held } = this.#view;
    const { from, to } = game.flips.at(-1)!;
    const landing = held ? HELD : to;
    if (before.held && !dropped && from !== landing) this.#travel(this.#top(from), HELD, from);
    if (before.game.status === 'choosing') this.#travel(this.#cards(from)[0], KINGS, from);
    this.#travel(this.#top(landing), from, landing, !game.autoplaying || settings.speed <= CALM_SPEED);
  }

  #takeBack({ game }: ViewState): void {
    const { from, to } = game.flips.at(-1)!;
    this.#travel(this.#cards(from)[0], to, from);
  }

  #deal(): void {
    const duration = this.#duration;
    for (let pile = 1; pile < KINGS; pile++) {
      const transform = [this.#offset(KINGS, pile), 'none'];
      this.#animate(
        pileIn(this.#host.renderRoot, pile),
        { transform },
        duration * 0.7,
        (pile * duration) / 18,
      );
    }
  }

  /** The last card is seen to land before the result covers the centre, and the result before the scoreboard. */
  #end(): void {
    const { status, piles } = this.#view.game;
    const landed = this.#duration;
    this.#animate(this.#find('[part~=result]'), { opacity: [0, 1], scale: ['0.6', '1'] }, 350, landed);
    this.#animate(this.#find('[data-due]'), { opacity: [0, 1] }, 300, landed + 1400);
    for (const { pile, faceDown } of piles) {
      if (status === 'won') this.#animate(this.#top(pile), PULSE, 450, landed + pile * 35);
      else if (faceDown) this.#animate(this.#top(pile), SHAKE, 450, landed);
    }
    this.#host.renderRoot.querySelectorAll('[data-confetti]').forEach((wave, at) => {
      const burst = { scale: ['0.2', '1'], rotate: [`${at % 2 ? 50 : -50}deg`, '0deg'], opacity: [0, 1, 1] };
      this.#animate(wave, burst, 1300, landed + at * 180);
    });
  }

  /** The hand takes the shorter way round, or comes out from behind the Kings. */
  #sweep(from: number | null, to: number | null): void {
    if (from === to || !to) return;
    const start = from ? to - (((to - from + 17) % 12) - 5) : to;
    const transform = [`rotate(${start * 30}deg) scale(${from ? 1 : 0})`, `rotate(${to * 30}deg) scale(1)`];
    this.#animate(this.#find('[data-hand]'), { transform }, this.#duration);
  }
}

// Motion is derived from what was drawn before and what is drawn now. The game never waits for it.
import type { ReactiveElement } from 'lit';
import { VisibilityController } from '../../controllers/visibility.js';
import { KINGS } from '../../engine/cards.js';
import { range } from '../../engine/numbers.js';
import type { ViewState } from '../../game/view-state.js';
import { flipsBetween, inHand, isCalm, isTense, loopShown, paceOf } from '../../game/facts.js';
import { isUrgent, secondsShown } from '../../words/sentences.js';
import { hasDial } from '../../settings/schema.js';
import { hourShown } from './dial.js';
import { geometryOf, HELD, pileIn, THRONE } from './geometry.js';

/** Above this many cards a second, cards in the air would flash. */
const FLYING_SPEED = 8;

/** Milliseconds from a card's face showing to its landing. */
const flightTime = (view: ViewState): number =>
  Math.min(700, Math.max(140, 560 / (paceOf(view) || view.settings.speed)));
/** The share of that time for which the face is held up before it flies. */
const HELD_UP = 0.42;
/** How much larger a card is in the air. */
const LIFTED = 1.35;
/** Milliseconds in which the hand goes round a clock that has been won. */
const ROUND = 1100;

const EASE = 'cubic-bezier(.4,0,.2,1)';
const SHAKE = { rotate: [0, -8, 7, -4, 0].map((degrees) => `${degrees}deg`) };
const PULSE = { scale: ['1', '1.18', '1'] };
const FADE_IN = { opacity: [0, 1] };

type Target = Element | null | undefined;

/** Every animation starts from somewhere else and ends where its element is drawn, so none leaves state. */
export class MotionController {
  readonly #host: ReactiveElement;
  readonly #visibility: VisibilityController;
  readonly #running = new Set<Animation>();
  /** Kept here because asking a card for its animations would force a layout. */
  readonly #flights = new WeakMap<Element, Animation | undefined>();
  #turning?: Animation;
  #view!: ViewState;
  /** The held card went to its pile by hand, so it need not travel there again. */
  #dropped = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#visibility = new VisibilityController(host, () => this.#stop());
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

  /** A flip's first beat: a back rises from pile `from` and turns on edge. It is told nothing of the card. */
  turn(before: ViewState, from: number): Promise<unknown> | undefined {
    if (!this.#visibility.mayMove || !isCalm(before)) return undefined;
    this.#view = before;
    this.#turning?.cancel();
    // The last King is worth a wait, unless it is the player's time that runs.
    const share = before.limit !== null ? 0.2 : isTense(before) && !paceOf(before) ? 0.9 : 0.36;
    const pose = (scale: number, degrees: number): string => this.#pose(from, KINGS, scale, degrees);
    this.#turning = this.#animate(
      this.#find('[data-turning]'),
      {
        transform: [`${pose(1, 0)} translateY(12%)`, pose(1.2, 0), pose(1.3, 24), pose(LIFTED, 88)],
        opacity: [0, 1, 1, 1],
        offset: [0, 0.25, 0.72],
        easing: ['ease-out', 'linear', 'ease-in'],
      },
      flightTime(before) * share,
    );
    return Promise.allSettled([this.#turning?.finished]);
  }

  /** Plays what happened between two drawings. */
  play(before: ViewState, view: ViewState, turning: boolean): void {
    const { game, mistake, notice, held, loops } = (this.#view = view);
    const flips = flipsBetween(before, view);
    const dropped = this.#dropped;
    this.#dropped = false;
    if (!turning) this.#turning?.cancel();
    // An ending or an explanation does not outlast what it shows.
    if (before.over && (flips !== 0 || loops !== before.loops)) this.#stop(this.#turning);
    this.#tidy();
    if (!this.#visibility.mayMove) return;
    if (isNaN(flips)) return game.seen ? undefined : this.#deal();
    const flies = Math.max(paceOf(before), paceOf(view)) <= FLYING_SPEED;
    if (before.held && before.held.card !== held?.card && flips >= 0 && flies && !dropped)
      this.#fly(this.#face(before.held.card), HELD, before.held.to);
    if (flips === 1 && flies) this.#flip(before);
    if (flips === -1) this.#takeBack(before);
    if (mistake && mistake !== before.mistake) {
      for (const pile of [HELD, mistake.pile!]) this.#animate(this.#top(pile), SHAKE, 450);
    }
    if (notice?.about === 'nudge' && notice !== before.notice)
      this.#animate(this.#find('[data-ribbon]'), PULSE, 300);
    if (isUrgent(view) && secondsShown(view) < secondsShown(before))
      this.#animate(this.#find('[part~=timer]'), PULSE, 450);
    if (isTense(view) !== isTense(before))
      this.#animate(this.#find('[data-dusk]'), { opacity: isTense(view) ? [0, 1] : [1, 0] }, 1200);
    if (flies) this.#sweep(hourShown(before), hourShown(view));
    if (view.over && !before.over) this.#end();
    if (loops && !before.loops) this.#explain();
  }

  #stop(except?: Animation): void {
    for (const animation of this.#running) if (animation !== except) animation.cancel();
  }

  /** Done at the next change, which saves a repaint at the end of each flight. */
  #tidy(): void {
    for (const card of this.#all('[data-aloft]'))
      card.toggleAttribute('data-aloft', this.#running.has(this.#flights.get(card)!));
  }

  #animate(
    element: Target,
    frames: PropertyIndexedKeyframes,
    duration: number,
    delay = 0,
    fill: FillMode = 'backwards',
  ): Animation | undefined {
    const animation = element?.animate({ easing: EASE, ...frames }, { duration, delay, fill });
    if (!animation) return undefined;
    const forget = (): boolean => this.#running.delete(animation);
    this.#running.add(animation);
    animation.finished.then(forget, forget);
    return animation;
  }

  #find(selector: string): Target {
    return this.#host.renderRoot.querySelector(selector);
  }

  #all(selector: string): Element[] {
    return [...this.#host.renderRoot.querySelectorAll(selector)];
  }

  #pile(pile: number): Target {
    return pileIn(this.#host.renderRoot, pile);
  }

  #face(card: string): Target {
    return this.#find(`[part~="${card}"]`);
  }

  #back(pile: number): Target {
    return this.#pile(pile)?.querySelector('[part~=back]');
  }

  #top(pile: number): Target {
    return this.#pile(pile)?.querySelector('[part~=card]:last-child');
  }

  /** The transform that shows something of pile `home` at pile `at`. */
  #pose(at: number, home: number, scale = 1, degrees = 0): string {
    const { spot } = geometryOf(this.#view.settings);
    // A lifted card leans towards the middle, so that it stays on the board.
    const [x, y] = spot(at).map((to, axis) => to - spot(home)[axis] + (50 - to) * (scale - 1) * 0.3);
    return `translate(${x}cqmin,${y}cqmin) perspective(70cqmin) scale(${scale}) rotateY(${degrees}deg)`;
  }

  /** With `shows`, a flip's second and third beats: the face is held up where it was turned, and then flies. */
  #fly(card: Target, from: number, to: number, shows = false): void {
    if (!card) return;
    const [up, down] = [this.#pose(from, to, LIFTED), this.#pose(to, to)];
    const frames = shows
      ? { transform: [this.#pose(from, to, LIFTED, -60), up, up, down], offset: [0, 0.16, HELD_UP] }
      : { transform: [this.#pose(from, to), down] };
    card.toggleAttribute('data-aloft', true);
    this.#flights.set(card, this.#animate(card, frames, flightTime(this.#view)));
  }

  #flip(before: ViewState): void {
    const { card, from, to } = this.#view.game.flips.at(-1)!;
    if (before.game.status === 'choosing') this.#fly(this.#back(from), HELD, from);
    this.#fly(this.#face(card), from, inHand(this.#view) ? HELD : to, isCalm(before) && isCalm(this.#view));
  }

  #takeBack({ game }: ViewState): void {
    const { from, to } = game.flips.at(-1)!;
    this.#fly(this.#back(from), to, from);
  }

  #deal(): void {
    const time = flightTime(this.#view);
    for (const pile of range(1, 12)) {
      const transform = [this.#pose(KINGS, pile), this.#pose(pile, pile)];
      this.#animate(this.#pile(pile), { transform }, time * 0.7, (pile * time) / 18);
    }
  }

  /** The hand takes the shorter way round, beside the card. */
  #sweep(from: number, to: number): void {
    if (from === to) return;
    const start = to - (((to - from + 17) % 12) - 5);
    const transform = [start, start, to].map((hour) => `rotate(${hour * 30}deg)`);
    this.#animate(this.#find('[data-hand]'), { transform, offset: [0, HELD_UP] }, flightTime(this.#view));
  }

  /** The last King lands, a won clock strikes, and then the Kings make way for the result. */
  #end(): void {
    const { game, settings } = this.#view;
    const landed = flightTime(this.#view);
    const due = landed + (game.status === 'won' ? this.#strike(landed) : 0);
    if (hasDial(settings)) {
      const transform = [this.#pose(KINGS, THRONE), this.#pose(THRONE, THRONE)];
      this.#animate(this.#pile(KINGS), { transform }, 350, due);
    } else this.#animate(this.#find('[data-scene]'), { transform: ['none'], offset: [0] }, 350, due);
    this.#animate(this.#find('[part~=result]'), { ...FADE_IN, scale: ['0.7', '1'] }, 350, due);
  }

  /** The hand runs round and each hour jumps as it passes. At twelve the clock rings, and the sun comes out. Gives the time that takes. */
  #strike(start: number): number {
    const turns = { transform: ['rotate(0deg)', 'rotate(360deg)'], opacity: [1, 1], easing: 'linear' };
    this.#animate(this.#find('[data-hand]'), turns, ROUND, start, 'none');
    for (const hour of range(1, 12)) {
      const jump = { scale: ['1', '1.3', '1'], rotate: ['0deg', '12deg', '0deg'], offset: [0, 0.3] };
      this.#animate(this.#pile(hour), jump, 600, start + (hour * ROUND) / 12 - 150);
    }
    const rattle = [0, 1.5, -1.5, 1, -0.5, 0].map((degrees) => `${degrees}deg`);
    this.#animate(this.#find('[data-scene]'), { rotate: rattle }, 700, start + ROUND);
    const shine = {
      opacity: [1, 1, 1, 1, 0],
      scale: ['0', '1', '1', '0.52', '0.52'],
      rotate: ['-30deg', '0deg'],
    };
    this.#animate(this.#find('[data-rays]'), shine, 1000, start + ROUND, 'none');
    this.#all('[data-peal]').forEach((peal, at) => {
      const spread = { scale: ['0.5', '1.05'], rotate: ['0deg', '20deg'], opacity: [1, 1, 0] };
      this.#animate(peal, { ...spread, easing: 'ease-out' }, 900, start + ROUND + at * 270, 'none');
    });
    return ROUND + 550;
  }

  /** One step for each pile of the loop: its bottom card turns up, and then its arrow and its words come. */
  #explain(): void {
    const loop = loopShown(this.#view)!;
    const step = Math.min(1100, 6000 / loop.length);
    loop.forEach(({ pile }, at) => {
      const transform = ['rotateY(90deg) scale(1.3)', 'rotateY(0deg) scale(1.3)', 'rotateY(0deg) scale(1)'];
      this.#animate(this.#top(pile), { transform }, 600, at * step);
    });
    for (const part of this.#all('[data-step]'))
      this.#animate(part, FADE_IN, 400, Number(part.getAttribute('data-step')) * step);
  }
}

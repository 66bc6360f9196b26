// Motion is derived from what was drawn before and what is drawn now. The game never waits for it.
import type { ReactiveElement } from 'lit';
import { VisibilityController } from '../../controllers/visibility.js';
import { KINGS } from '../../engine/cards.js';
import { range } from '../../engine/numbers.js';
import type { ViewState } from '../../game/view-state.js';
import { flipsBetween, isTense, loopShown, paceOf } from '../../game/selectors.js';
import { isUrgent, secondsShown } from '../../words/sentences.js';
import { hasDial } from '../../settings/schema.js';
import { hourShown } from './dial.js';
import type { Flight } from './flights.js';
import { backFrames, beatsOf, faceFrames, flightTime, LEAVES, pose } from './flip-frames.js';
import { HELD, hidesResult, pileIn, THRONE } from './geometry.js';

/** Above this many cards a second, cards in the air would flash. */
const FLYING_SPEED = 8;

/** Milliseconds for which the last card lies before the ending begins. */
const REST = 200;
/** Milliseconds in which a result comes into view. */
const ENTRANCE = 350;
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
  readonly #slides = new WeakMap<Element, Animation | undefined>();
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

  readonly mayFly = (view: ViewState): boolean => this.#visibility.mayMove && paceOf(view) <= FLYING_SPEED;

  /** Sends a card on its way, with the hand beside it. The browser plays it all with no script between. */
  launch(flight: Flight, carrier: Target): Animation[] {
    const { before, after } = flight;
    const [back, face] = carrier?.children ?? [];
    this.#view = before;
    if (before.held && !this.#dropped) this.#slide(this.#face(before.held.card), HELD, before.held.to);
    this.#dropped = false;

    const beats = beatsOf(flight);
    flight.turn = beats.time * beats.onEdge;
    flight.animations = [
      this.#animate(face, faceFrames(flight, beats), beats.time),
      this.#animate(back, backFrames(flight, beats), beats.time),
      this.#sweep(before, after, beats.time, beats.leaves),
    ].flatMap((animation) => animation ?? []);
    return flight.animations;
  }

  /** Plays what else happened between two drawings. Returns the milliseconds until a result is all in view. */
  play(before: ViewState, view: ViewState, flew: boolean): number | void {
    const { game, mistake, notice, loops } = (this.#view = view);
    const flips = flipsBetween(before, view);
    // An ending or an explanation does not outlast what it shows.
    if (before.over && (flips !== 0 || loops !== before.loops)) this.#stop();
    this.#tidy();
    if (!this.#visibility.mayMove) return;
    if (isNaN(flips)) return game.seen ? undefined : this.#deal();
    // Watch's King goes face down in place of the card turned.
    if (flew && flips > 0 && before.game.status === 'choosing')
      this.#slide(this.#back(game.flips.at(-1)!.from), HELD, game.flips.at(-1)!.from);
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
    if (!flew && this.mayFly(view) && hourShown(before) !== hourShown(view))
      this.#sweep(before, view, flightTime(view), LEAVES);
    if (loops && !before.loops) this.#explain();
    if (view.over && !before.over) return this.#end();
  }

  #stop(): void {
    for (const animation of this.#running) animation.cancel();
  }

  /** Done at the next change, which saves a repaint at the end of each flight. */
  #tidy(): void {
    for (const card of this.#all('[data-aloft]'))
      card.toggleAttribute('data-aloft', this.#running.has(this.#slides.get(card)!));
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

  /** The keyframes that bring something of pile `to` there from pile `from`. */
  #path(from: number, to: number): PropertyIndexedKeyframes {
    return { transform: [pose(this.#view, from, to), pose(this.#view, to, to)] };
  }

  /** A card that is drawn on pile `to` comes from `from`. */
  #slide(card: Target, from: number, to: number): void {
    if (!card) return;
    card.toggleAttribute('data-aloft', true);
    this.#slides.set(card, this.#animate(card, this.#path(from, to), flightTime(this.#view)));
  }

  #takeBack({ game }: ViewState): void {
    const { from, to } = game.flips.at(-1)!;
    this.#slide(this.#back(from), to, from);
  }

  #deal(): void {
    const time = flightTime(this.#view);
    for (const pile of range(1, 12))
      this.#animate(this.#pile(pile), this.#path(KINGS, pile), time * 0.7, (pile * time) / 18);
  }

  /** The hand takes the shorter way round, after it has waited for this share of the time. */
  #sweep(before: ViewState, after: ViewState, time: number, waits: number): Animation | undefined {
    const [from, to] = [before, after].map(hourShown);
    const transform = [from, from, from + ((to - from + 17) % 12) - 5].map(
      (hour) => `rotate(${hour * 30}deg)`,
    );
    return this.#animate(this.#find('[data-hand]'), { transform, offset: [0, waits] }, time);
  }

  /** A won clock strikes, and then the Kings make way for the result. Gives the time that takes. */
  #end(): number {
    const { game, settings } = this.#view;
    const due = REST + (game.status === 'won' ? this.#strike(REST) : 0);
    if (hasDial(settings) && hidesResult(this.#host.renderRoot)) return due;
    if (hasDial(settings)) this.#animate(this.#pile(KINGS), this.#path(KINGS, THRONE), ENTRANCE, due);
    else this.#animate(this.#find('[data-scene]'), { transform: ['none'], offset: [0] }, ENTRANCE, due);
    this.#animate(this.#find('[part~=result]'), { ...FADE_IN, scale: ['0.7', '1'] }, ENTRANCE, due);
    return due + ENTRANCE;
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

import { consume } from '@lit/context';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Faces } from '../../controllers/card-faces.js';
import { KINGS } from '../../engine/cards.js';
import { range } from '../../engine/numbers.js';
import type { Flip } from '../../engine/play.js';
import { openPiles } from '../../game/attempt.js';
import { chanceOf, inHand, isTense, loopShown } from '../../game/selectors.js';
import { hasDial } from '../../settings/schema.js';
import { classes } from '../classes.js';
import { facesContext, flightsContext, motionContext } from '../contexts.js';
import { keepGesture } from '../gestures.js';
import { View } from '../view.js';
import { cardBack, cardFace, type CardStyle } from './card.js';
import { cloth, crowns, dial, fanfare, fuse, hand } from './dial.js';
import { Drag } from './drag.js';
import { MOST_ALOFT, type Flight } from './flights.js';
import { geometryIn, geometryOf, hidesResult, HELD, pileIn, pileOf, placeAt } from './geometry.js';
import type { MotionController } from './motion.js';
import { PilePress } from './pile-press.js';
import { piles } from './pile.js';
import { loopArrows } from './why.js';

export class BoardView extends View {
  @consume({ context: facesContext, subscribe: true })
  @state()
  faces!: Faces;

  @consume({ context: flightsContext, subscribe: true })
  @state()
  flights!: Flight[];

  @consume({ context: motionContext })
  motion!: MotionController;

  /** The board is one stop for Tab, and the arrows move it from pile to pile. */
  @state()
  private tabStop = KINGS;

  @state()
  private resultHidden = false;

  #cardStyle!: CardStyle;
  readonly #drag = new Drag({
    right: () => this.view.game.next,
    drop: (pile, offset) => {
      this.motion.drop(pile === this.view.game.next, offset);
      this.input.tap(pile, this.view);
    },
  });

  readonly #press = new PilePress({
    right: () => this.input.rightPile,
    tap: (pile, isTrusted) => this.#drag.carrying || this.input.tap(pile, isTrusted ? this.view : undefined),
  });

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { words, faces } = this;
    if (changed.has('words') || changed.has('faces')) this.#cardStyle = { words, faces };
    // When Watch's choice opens, the keys start from the King, so that one more Enter picks nothing.
    if (this.view.game.status === 'choosing' && changed.get('view')?.game.status === 'playing')
      this.tabStop = KINGS;
  }

  protected override render(): TemplateResult {
    const { view, words } = this;
    const { game, settings, limit, kings, result, over, tap } = view;
    const { variant, readonly, mode } = settings;
    const geometry = geometryIn(view);
    const onDial = hasDial(settings);
    const loop = loopShown(view);
    const tense = isTense(view);
    const chance = tense && chanceOf(view);
    const aloft = this.flights.map(({ after }) => after.game.flips.at(-1)!);
    const states = {
      why: loop,
      replaying: result && !over,
      ended: over && !loop,
      tense,
      still: !tap,
    };
    // A screen reader names a toolbar and hands it the keys. Orca does neither for an application.
    return html`<div
      part="board"
      class=${classes({ board: true, [variant]: true, ...states })}
      role=${readonly ? 'group' : 'toolbar'}
      tabindex=${readonly ? nothing : -1}
      aria-label=${words.say('title')}
      .style=${`--_clock-card:${geometry.cardWidth}cqmin`}
      data-means=${tap && tap !== 'place' ? tap : nothing}
      @pointerdown=${this.#press}
      @touchstart=${tap === 'place' ? this.#press.touch : nothing}
      @pointerup=${this.#press}
      @click=${this.#press}
      @keydown=${this.#onKey}
      @focusin=${this.#onFocus}
    >
      ${onDial ? nothing : cloth}
      <div class="scene" data-scene>
        ${onDial ? dial : nothing}<i class="dusk" data-dusk></i>
        ${onDial && limit ? fuse(game.remaining! / limit) : nothing}${game.status === 'won' ? fanfare : nothing}
        ${loop ? loopArrows(loop, geometry) : html`${onDial ? hand(view) : nothing}${crowns(kings)}`}
        ${piles(view, this.#cardStyle, this.tabStop, aloft, this.resultHidden)}
        ${chance ? html`<b class="chance" aria-hidden="true" .textContent=${words.say('chanceIn', chance)}></b>` : nothing}
      </div>
      ${(mode === 'place' && !over) || inHand(view) ? this.#heldCard() : nothing}
      <div class="air">
        ${range(0, MOST_ALOFT - 1).map((place) => this.#carrier(aloft.find(({ index }) => index % MOST_ALOFT === place)))}
      </div>
    </div>`;
  }

  protected override updated(): void {
    // The result is drawn just after the board.
    if (this.view.over)
      queueMicrotask(() => (this.resultHidden = hidesResult(this.getRootNode() as ShadowRoot)));
    if (this.querySelector('[data-pile]:focus')) pileIn(this, this.tabStop)!.focus({ preventScroll: true });
  }

  /** A card keeps one place in the template for as long as it flies, and with that its animations. */
  #carrier(flip?: Flip): unknown {
    if (!flip) return nothing;
    const place = placeAt(geometryOf(this.view.settings).spot(KINGS));
    return html`<div class="flight" data-flight=${flip.index} .style=${`${place};z-index:${flip.index}`}>
      ${cardBack}${cardFace(flip.card, this.#cardStyle)}
    </div>`;
  }

  /** A card can be taken as soon as it can be read, so a finger on its place brings it there. */
  #catchCard(): void {
    for (const animation of this.flights.flatMap(({ animations }) => animations ?? [])) animation.finish();
  }

  #heldCard(): TemplateResult {
    const { heldHidden, settings } = this.view;
    const held = inHand(this.view);
    const shown = held && !heldHidden ? held.card : undefined;
    const movable = Boolean(shown ?? this.flights[0]) && !settings.readonly;
    return html`<div
      class=${classes({ holder: true, movable })}
      data-held
      draggable=${movable ? 'true' : nothing}
      role=${shown ? 'img' : nothing}
      aria-label=${shown ? this.words.card(shown) : nothing}
      .style=${placeAt(geometryOf(settings).spot(HELD))}
      @pointerdown=${movable ? this.#drag : nothing}
      @gotpointercapture=${this.#catchCard}
      @pointermove=${this.#drag}
      @pointerup=${this.#drag}
      @pointercancel=${this.#drag}
      @dragstart=${this.#drag}
      @touchmove=${this.#drag}
      @mousedown=${movable ? keepGesture : nothing}
      @touchstart=${movable ? keepGesture : nothing}
    >
      <div class="held">${shown ? cardFace(shown, this.#cardStyle) : held ? cardBack : nothing}</div>
    </div>`;
  }

  #onFocus({ target }: FocusEvent): void {
    this.tabStop = pileOf(target as Element) ?? this.tabStop;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const row = hasDial(this.view.settings) ? 1 : 4;
    const step = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: row, ArrowUp: -row }[event.key];
    if (!step) return;
    this.#step(step);
    event.preventDefault();
  }

  /** At Watch's choice the arrows pick, and pass over the piles that cannot be picked. */
  #step(step: number): void {
    const { tap, game } = this.view;
    let pile = this.tabStop;
    do pile = ((pile - 1 + step + KINGS) % KINGS) + 1;
    while (tap === 'pick' && !openPiles(game.piles).includes(pile));
    pileIn(this, pile)!.focus();
    if (tap === 'pick') this.input.tap(pile, this.view);
  }
}

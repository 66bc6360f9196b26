import { consume } from '@lit/context';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Faces } from '../../controllers/card-faces.js';
import { Drag, keepGesture } from './drag.js';
import { geometryOf, HELD, pileIn, pileOf, placeAt } from './geometry.js';
import { ResizeController } from '../../controllers/resize.js';
import { KINGS } from '../../engine/cards.js';
import { chanceOf, isTense, loopShown } from '../../locales/scene.js';
import { hasDial } from '../../settings/schema.js';
import { facesContext } from '../contexts.js';
import { View } from '../view.js';
import { cardBack, cardFace, type Look } from './card.js';
import { cloth, crowns, dial, fanfare, fuse, hand } from './dial.js';
import { piles } from './pile.js';
import { loopArrows } from './why.js';

/** From this many pixels across, a board's cards have room for pips and pictures. */
const LARGE_BOARD = 440;

export class BoardView extends View {
  @consume({ context: facesContext, subscribe: true })
  @state()
  faces!: Faces;

  @state() large = false;
  /** The board is one stop for Tab, and the arrows move it from pile to pile. */
  @state() private tabStop = KINGS;

  #look!: Look;
  readonly #drag = new Drag({
    right: () => this.view.game.next,
    drop: (pile, offset) => this.commands.drop(pile, offset),
  });

  constructor() {
    super();
    new ResizeController(
      this,
      () => [this],
      () => (this.large = this.clientWidth >= LARGE_BOARD),
    );
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { words, large, faces } = this;
    if (changed.has('words') || changed.has('large') || changed.has('faces'))
      this.#look = { words, large, faces };
  }

  protected override render(): TemplateResult {
    const { view, words } = this;
    const { game, settings, limit, kings, result, over, tap } = view;
    const { variant, readonly, mode } = settings;
    const geometry = geometryOf(settings);
    const onDial = hasDial(settings);
    const loop = loopShown(view);
    const tense = isTense(view);
    const chance = tense && chanceOf(view);
    const states = {
      why: Boolean(loop),
      replay: Boolean(result) && !over,
      ended: over && !loop,
      tense,
      still: !tap,
    };
    // Screen readers pass the arrows and letters on to an application, but keep them from a group.
    return html`<div
      part="board"
      class=${classMap({ board: true, [variant]: true, ...states })}
      role=${readonly ? 'group' : 'application'}
      tabindex=${readonly ? nothing : -1}
      aria-label=${words.say('title')}
      .style=${`--_clock-card:${geometry.cardWidth}cqmin`}
      @click=${this.#onClick}
      @keydown=${this.#onKey}
      @focusin=${this.#onFocus}
    >
      ${onDial ? nothing : cloth}
      <div class="scene" data-scene>
        ${onDial ? dial : nothing}<i class="dusk" data-dusk></i>
        ${onDial && limit ? fuse(game.remaining! / limit) : nothing}${game.status === 'won' ? fanfare : nothing}
        ${loop ? loopArrows(loop, geometry) : html`${onDial ? hand(view) : nothing}${crowns(kings)}`}
        ${piles(view, this.#look, this.tabStop)}
        ${chance ? html`<b class="chance" aria-hidden="true" .textContent=${words.say('chanceIn', chance)}></b>` : nothing}
      </div>
      ${mode === 'place' && !over ? this.#heldCard() : nothing}
      <div class="turning" data-turning .style=${placeAt(geometry.spot(KINGS))}>${cardBack}</div>
    </div>`;
  }

  #heldCard(): TemplateResult {
    const { held, heldHidden, settings } = this.view;
    const shown = held && !heldHidden ? held.card : undefined;
    const movable = Boolean(shown) && !settings.readonly;
    return html`<div
      class=${classMap({ holder: true, movable })}
      data-held
      role=${shown ? 'img' : nothing}
      aria-label=${shown ? this.words.card(shown) : nothing}
      .style=${placeAt(geometryOf(settings).spot(HELD))}
      @pointerdown=${movable ? this.#drag : nothing}
      @pointermove=${this.#drag}
      @pointerup=${this.#drag}
      @pointercancel=${this.#drag}
      @mousedown=${movable ? keepGesture : nothing}
      @touchstart=${movable ? keepGesture : nothing}
    >
      <div class="held">${shown ? cardFace(shown, this.#look) : held ? cardBack : nothing}</div>
    </div>`;
  }

  #onClick({ target, isTrusted }: MouseEvent): void {
    const pile = pileOf(target as Element);
    this.commands.tap(pile, isTrusted ? { target: 'board', pile } : undefined);
  }

  #onFocus({ target }: FocusEvent): void {
    this.tabStop = pileOf(target as Element) ?? this.tabStop;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const row = hasDial(this.view.settings) ? 1 : 4;
    const step = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: row, ArrowUp: -row }[event.key];
    if (step) pileIn(this, ((this.tabStop - 1 + step + KINGS) % KINGS) + 1)!.focus();
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) this.commands.enter(this.tabStop);
    event.preventDefault();
  }
}

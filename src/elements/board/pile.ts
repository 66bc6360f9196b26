import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { geometryOf, placeAt } from './geometry.js';
import { CALM_SPEED } from './motion.js';
import { KINGS, rankOf } from '../../engine/cards.js';
import type { ViewState } from '../../game/view-state.js';
import { numeral, pileName } from '../../locales/sentences.js';
import { hasDial } from '../../settings/schema.js';
import { cardBack, cardFace, type Look } from './card.js';

/** A card may still be in the air this many flips later, and the one that it will cover must show till then. */
const FLIPS_ALOFT = 3;

/** All that sets one pile's drawing apart. */
interface Pile {
  pile: number;
  faceDown: number;
  /** The face-up cards, with a gap for each that is covered. */
  faces: (string | null)[];
  /** Under Why?, the bottom card of a pile in a loop. */
  bottom?: string;
  active: boolean;
  wrong: boolean;
  tabStop: boolean;
}

function drawPile(
  view: ViewState,
  look: Look,
  { pile, faceDown, faces, bottom, active, wrong, tabStop }: Pile,
): TemplateResult {
  const { settings } = view;
  const { words } = look;
  const geometry = geometryOf(settings);
  const spot = geometry.spot(pile);
  const top = bottom ?? faces.at(-1);
  const state = words.say('pileState', { pile: pileName(view, words, pile), n: faceDown });
  const name = top ? words.say('pileTop', { state, card: words.card(top) }) : state;
  const done = faces.length === 4;
  const looped = Boolean(bottom);
  // The cards that are still face down show on the side towards the rim.
  const left = hasDial(settings) && spot[0] < 49;
  const printed = pile < KINGS ? numeral(view, words, pile) : '';
  // Arrows between rows would cross the cards, so there a label says where the bottom card leads.
  const label = bottom && !hasDial(settings) ? `${printed} → ${words.index(rankOf(bottom))}` : printed;
  // A button's own label would have to repeat the ranks printed in it, so what it holds names it.
  return html`<div
      part="pile"
      class=${classMap({ pile: true, open: faceDown > 0, covered: Boolean(top), left, active, wrong, looped })}
      data-pile=${pile}
      role=${settings.readonly ? 'img' : 'button'}
      aria-label=${settings.readonly ? name : nothing}
      tabindex=${settings.readonly ? nothing : tabStop ? 0 : -1}
      .style=${placeAt(spot) + (top ? `;--_clock-down:${faceDown}` : '')}
    >
      ${settings.readonly ? nothing : html`<i role="img" aria-label=${name}></i>`}${faceDown ? cardBack : nothing}${(bottom
        ? [bottom]
        : faces
      ).map((code) => (code ? guard([code, look], () => cardFace(code, look)) : nothing))}
    </div>
    ${
      label
        ? html`<b
            class=${classMap({ numeral: true, done, looped })}
            data-pile=${pile}
            aria-hidden="true"
            translate="no"
            .style=${placeAt(geometry.numeral(pile))}
            .textContent=${label}
          ></b>`
        : nothing
    }`;
}

/** The thirteen piles. A flip draws again only those that it changed. */
export function piles(view: ViewState, look: Look, tabStop: number): unknown[] {
  const { game, settings, held, loops, mistake, pointed } = view;
  const lit = game.autoplaying && settings.speed > CALM_SPEED ? null : pointed;
  const aloft = loops ? [] : game.flips.slice(-FLIPS_ALOFT).map(({ card }) => card);
  return game.piles.map(({ pile, faceDown, faceUp }) => {
    const laid = faceUp.filter((code) => code !== held?.card);
    const drawn: Pile = {
      pile,
      faceDown,
      faces: laid.map((code, at) => (at === laid.length - 1 || aloft.includes(laid[at + 1]) ? code : null)),
      bottom: loops?.flat().find((link) => link.pile === pile)?.card,
      active: game.status === 'choosing' ? faceDown > 0 : pile === lit,
      wrong: pile === mistake?.pile,
      tabStop: pile === tabStop,
    };
    // The look of a face matters only where there is one.
    const looks = laid.length || drawn.bottom ? look : look.words;
    return guard([`${Object.values(drawn)}`, settings, looks], () => drawPile(view, look, drawn));
  });
}

import { html, type TemplateResult } from 'lit';
import { onDial } from '../board/geometry.js';
import { range } from '../../engine/numbers.js';
import { SUIT_SHAPES } from '../board/card.js';

const WAVES = [SUIT_SHAPES.diamonds, SUIT_SHAPES.hearts, SUIT_SHAPES.clubs];
/** The golden angle, in hours, which scatters points evenly. */
const SCATTER = 4.584;
/** The picture has this many units to each of the board's, which makes the suits small. */
const FINE = 2.6;

/** Suits strewn round the result. They stay where they land, so a win is as rich without motion. */
export const confetti = (): TemplateResult[] =>
  WAVES.map((shape, wave) => {
    const pieces = range(0, 17).map((at) => {
      const piece = at * WAVES.length + wave;
      const [x, y] = onDial(piece * SCATTER, 29 + piece * 0.36);
      return `M${x * FINE} ${y * FINE}${shape}`;
    });
    return html`<svg class="confetti" viewBox="0 0 260 260" aria-hidden="true" data-confetti>
      <path d=${pieces.join('')} />
    </svg>`;
  });

// The template for a translation. Importing it registers nothing.
import type { Texts } from '../words/registry.js';
import { en, enOptional } from './en-game.js';
import { enMatch, enMatchOptional } from './en-match.js';

/** Every text of the game and the match, in English. */
const english: Texts = { ...en, ...enOptional, ...enMatch, ...enMatchOptional };

export default english;

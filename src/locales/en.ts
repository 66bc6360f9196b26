// The template for a translation. Importing it registers nothing.
import type { Texts } from '../words/registry.js';
import { enEmbed } from './en-embed.js';
import { en, enOptional } from './en-game.js';
import { enMatch, enMatchOptional } from './en-match.js';

/** Every text, in English. Those from `playerName` on are only for matches. */
const english: Texts = { ...en, ...enOptional, ...enEmbed, ...enMatch, ...enMatchOptional };

export default english;

// The letters of a player's name.
import { MAX_NAME_POINTS } from '../storage/match-record.js';

/** In letters, for a name that a player types. */
export const MAX_NAME = 20;

/**
 * A flag; or a character with its marks, the emoji joined to it, and the consonants that an Indic virama joins to it.
 * `Intl.Segmenter` would do, but the oldest Firefox that the game supports lacks it.
 */
const LETTER =
  /\p{RI}{2}|.(?:\u200d\p{ExtPict}|[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?\p{L}|\p{M}|\p{Gr_Ext}|\p{EMod}|[\u0e33\u0eb3\u200d])*/gsu;

/** What a reader takes for one letter each, so that a name is never cut within one. */
export const lettersOf = (name: string): string[] => name.match(LETTER) ?? [];

/** As much of a name as a player may type. */
export function withinLimit(name: string): string {
  const letters = lettersOf(name).slice(0, MAX_NAME);
  while ([...letters.join('')].length > MAX_NAME_POINTS) letters.pop();
  return letters.join('');
}

/** A name that would show nothing is none. */
export const unlessBlank = (name = ''): string => (/[^\s\p{DI}\p{Cc}\u2800]/u.test(name) ? name : '');

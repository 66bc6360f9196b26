// What a value's text is, once the marks of the keyboard or the word processor that wrote it are gone.
import { plainLetters } from '../engine/parse-deck.js';

/** A blog's editor may turn the quote after a digit into a prime. */
const QUOTE = /[\p{Quotation_Mark}′″]/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Without the quotes round it. Curly ones do not end an attribute, and so become part of its value. */
export function unquoted(text: string): string {
  const isQuoted = text.length > 1 && QUOTE.test(text[0]) && QUOTE.test(text.at(-1)!);
  return isQuoted ? text.slice(1, -1).trim() : text;
}

/** Without quotes round it or invisible characters in it. */
export const visible = (text: string): string => unquoted(text.replace(INVISIBLE, '').trim());

/** The same, with full-width letters and digits made plain. */
export const tidy = (text: string): string => plainLetters(visible(text));

/** The same, in lower case and with a decimal comma made a point. */
export const plain = (text: string): string => tidy(text).toLowerCase().replace(/,/g, '.');

/** HTML ends such a value at its first space, and so before its closing quote. */
export const cutWarning = (text: string): string | false =>
  /^[^"']/.test(text) &&
  QUOTE.test(text[0]) &&
  !QUOTE.test(text.slice(1)) &&
  'It begins with a curly quote, so HTML has cut it at its first space. Use straight quotes.';

/** A seed is used as it is, since its deal may never change. */
export function seedWarning(seed: string): string | false {
  const endsInApostrophe = /['’]$/.test(seed);
  if (QUOTE.test(seed[0] ?? '') || (QUOTE.test(seed.slice(-1)) && !endsInApostrophe))
    return 'is read with its quotes, and so deals other cards than it would without them.';
  // Emoji and some scripts are spelled with joiners and selectors.
  const [hidden] =
    /[\u00a0\u202f\p{Default_Ignorable_Code_Point}]/u.exec(
      seed.replace(/(?<=[^ -~])[\p{Join_Control}\u{e0020}-\u{e007f}]|\p{Variation_Selector}/gu, ''),
    ) ?? [];
  if (!hidden) return false;
  const code = hidden.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return `is read with an invisible character, U+${code}, and so deals other cards than it would without it.`;
}

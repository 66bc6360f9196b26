// Reads an address as people pass it on: typed by hand, copied out of HTML, or at the end of a sentence.
// embed.html and the demo's pages share it.
import { isTracking } from '../controllers/tracking.js';
import { MATCH_SCHEMA } from '../settings/match-schema.js';
import { GAME_SCHEMA, type Schema } from '../settings/schema.js';
import { attributeOf, readSetting, type Refusal } from '../settings/store.js';
import { unquoted } from '../settings/text.js';

export interface Address {
  /** The text of each parameter that the page knows, by its usual name. */
  values: Map<string, string>;
  /** Each other parameter, as `name=value`. */
  unknown: string[];
}

const ATTRIBUTES: Schema<Record<string, unknown>> = Object.fromEntries(
  Object.entries({ ...GAME_SCHEMA, ...MATCH_SCHEMA }).map(([name, setting]) => [attributeOf(name), setting]),
);

/** What an element would make of that attribute. Undefined if it is none. */
export const readAttribute = (
  name: string,
  text: string | undefined,
): { value: unknown; refused?: Refusal } | undefined =>
  Object.hasOwn(ATTRIBUTES, name) ? readSetting(ATTRIBUTES, name, text) : undefined;

/** HTML's ways to write an ampersand, also twice over, or escaped on the way. */
const AMPERSAND = /&(?:(?:amp|#0*38|#x26)(?:;|%3B))+/gi;
/** A colour's `#` begins the fragment, which then holds the rest of the query. */
const COLOUR_SIGN = /=#(?=[\da-f]{3,8}\b)/gi;
const PUNCTUATION = /[\s.,;:!?/)\]}>"'*”“’»«…。、，،]/;

function withoutPunctuation(text: string): string {
  let end = text.length;
  while (end && PUNCTUATION.test(text[end - 1])) end--;
  return text.slice(0, end);
}

/** A date, a number or one of our random seeds, perhaps with what `winnable` or a match has added. */
const isPlainSeed = (text: string): boolean =>
  /^(\d{4}-\d\d-\d\d|-?\d+(\.\d+)?|[2-9b-df-hjkmnp-tv-xz]{4}-[2-9b-df-hjkmnp-tv-xz]{4})(\/(w\d+|r\d+p\d+))*$/.test(
    text,
  );

/** A value without the end of the sentence that its link stood in, unless that may be a part of it. */
function valueOf(name: string, typed: string): string {
  const bare = withoutPunctuation(typed);
  if (name === 'seed' || name === 'deal') return isPlainSeed(bare) ? bare : typed;
  // The first of the marks that were cut may close a quote.
  const inner = unquoted(typed.slice(0, bare.length + 1));
  const mended = inner.length < bare.length ? inner : bare;
  const [asTyped, asMended] = [typed, mended].map((text) => readAttribute(name, text));
  if (!asTyped) return mended === bare ? withOwnBrackets(typed, bare) : mended;
  if (!mended || asMended!.refused) return typed;
  // A switch takes any text for on, and so "off." too.
  return asTyped.refused || asMended!.value === false ? mended : typed;
}

/** A colour such as rgb(0 0 0) keeps the brackets that it has opened. */
function withOwnBrackets(typed: string, bare: string): string {
  const open = bare.split('(').length - bare.split(')').length;
  return typed.slice(0, bare.length + Math.max(0, open));
}

/** `fourColor` and `Four_Color` are `four-color`. */
const spelling = (name: string): string =>
  withoutPunctuation(name)
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** Of two values for one name, the first stands. */
export function readAddress(href: string, names: readonly string[]): Address {
  const { searchParams } = new URL(href.replace(AMPERSAND, '&').replace(COLOUR_SIGN, '=%23'));
  const address: Address = { values: new Map(), unknown: [] };
  for (const [given, typed] of searchParams) {
    const name = names.find((known) => spelling(known) === spelling(given));
    const isSilent = isTracking(given) || !(spelling(given) || typed);
    if (name) address.values.set(name, address.values.get(name) ?? valueOf(name, typed));
    else if (!isSilent) address.unknown.push(typed ? `${given}=${typed}` : given);
  }
  return address;
}

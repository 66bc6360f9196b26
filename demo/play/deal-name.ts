// What a player may type or paste to get a deal: its name, a date or a link.
import { readAttribute } from '../../src/embed/address.js';
import { codeIn } from './code.js';
import { addDays, inWords, today } from './dates.js';
import { addressOf, choiceAt, type Choice } from './ways.js';
import { followsChoice } from './winnable.js';

export type Fault = 'noName' | 'noDate' | 'noDealInLink' | 'nameTooLong';

const LINK = /(?:https?:\/\/|\S*\?(?=\w+=))\S+/i;
/** One of the game's own names, perhaps after a word such as Deal. They have small letters alone. */
const OWN_NAME =
  /^(?:.*[\s:])?["“„«']?([2-9b-df-hjkmnp-tv-xz]{4})[\s\p{Pd}]*([2-9b-df-hjkmnp-tv-xz]{4})(\/w\d+)?\p{P}*$/iu;
const LIKE_A_DATE = /^\d{1,4}([./-]) ?\d\d?\1 ?\d{1,4}$/;
const MARKS = /[\u061c\u200b-\u200f\u2066-\u2069]/g;
const FORMS: Intl.DateTimeFormatOptions[] = [
  {},
  { dateStyle: 'short' },
  { dateStyle: 'medium' },
  { dateStyle: 'long' },
];
const DAYS_BACK = 400;

/** A date's words and numbers, however they are divided. */
const partsOf = (text: string): string =>
  `${text
    .normalize('NFKC')
    .toLowerCase()
    .match(/\p{L}+|\p{N}+/gu)
    ?.map((part) => part.replace(/^0+/, ''))}`;

/** As YYYY-MM-DD, or as the player's language writes a date of the last year or so, as Share does. */
function dateIn(text: string): string | undefined {
  const { value, refused } = readAttribute('day', text)!;
  if (!refused) return value as string;
  if (!/\p{N}\P{N}+\p{N}/u.test(text)) return undefined;
  const typed = partsOf(text);
  return Array.from({ length: DAYS_BACK }, (_, ago) => addDays(today(), 1 - ago)).find((date) =>
    FORMS.some((form) => partsOf(inWords(date, form)) === typed),
  );
}

function seedIn(text: string): string {
  const [whole, first, second, added = ''] = OWN_NAME.exec(text.normalize('NFKC')) ?? [];
  // A number is a seed of its own.
  return whole && !/^\d+$/.test(whole) ? `${first}-${second}${added}`.toLowerCase() : text;
}

function addressIn(link: string): URL | Fault {
  const [, query = ''] = /(\?[^#]*)/.exec(link) ?? [];
  const code = codeIn(link);
  const address = new URL(`./${query}${code ? `#days=${code}` : ''}`, location.href);
  const { way, deal } = choiceAt(address.href);
  const isOurs = link.startsWith(new URL('./', location.href).href.slice(0, -1));
  return isOurs || deal || code || way !== 'daily' || /[?&](deal|day)=/.test(query)
    ? address
    : 'noDealInLink';
}

/** Where that text leads. A name is played in the way that is on the table, if that deals it as it is. */
export function addressFor(typed: string, choice: Choice): URL | Fault {
  const text = typed.replace(MARKS, '').trim();
  if (!text) return 'noName';
  if (readAttribute('seed', text)!.refused && !codeIn(text)) return 'nameTooLong';
  const [link] = LINK.exec(text) ?? [];
  if (link) return addressIn(link);
  const date = dateIn(text);
  if (date) return new URL(`./?deal=${date}`, location.href);
  if (LIKE_A_DATE.test(text)) return 'noDate';
  const way = followsChoice(choice) ? choice.way : 'classic';
  return new URL(addressOf({ ...choice, query: { way }, deal: seedIn(text) }));
}

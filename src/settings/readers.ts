// Each reader takes trimmed text, and gives a normal form or throws an error that says what is accepted.
import { isDate } from '../engine/calendar.js';
import { dailySeed } from '../engine/derived-seeds.js';
import { isLongerThan } from '../engine/seed.js';
import { plain, tidy, visible } from './text.js';

export const CONTROLS = [
  'flip',
  'autoplay',
  'undo',
  'finish',
  'restart',
  'new',
  'speed',
  'sound',
  'share',
  'stats',
] as const;
export type Control = (typeof CONTROLS)[number];

export const HINT_SECONDS = 6;

const NAMED_SPEEDS = new Map([
  ['slow', 0.5],
  ['normal', 1],
  ['fast', 3],
  ['instant', Infinity],
  ['infinity', Infinity],
]);
const UNIT_MS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000 };
const MAX_SECONDS = 3600;
const DURATION_PART =
  /(\d+(?:\.\d*)?|\.\d+)\s*(?:(ms|millisec(?:ond)?s?)|(h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?))\.?\s*/gy;

/** Each stands for several zones, and a browser would pick one in silence: BST is Bangladesh's, not Britain's. */
const AMBIGUOUS_ZONE = /^(ACT|ART|AST|BET|BST|CST|ECT|IST|MIT|NST|PST|SST|VST)$/i;
/** Only Chrome knows these, so in other browsers there would be no daily deal. */
const CHROMES_ZONE = /^(AET|AGT|CAT|CNT|CTT|EAT|IET|JST|NET|PLT|PNT|PRT)$/i;

const isOff = (text: string): boolean => /^(false|off|no|0)$/.test(plain(text));
const isOn = (text: string): boolean => /^(|true|on|yes)$/i.test(text);

const decimal = (text: string): number => (/^\+?(\d+(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : NaN);

/** Milliseconds in `1:30`, `2 min`, `1m30s` or `1m30`; otherwise NaN. */
function duration(text: string): number {
  let total = 0;
  if (/^\d+(:[0-5]\d){1,2}$/.test(text)) {
    for (const part of text.split(':')) total = total * 60 + Number(part);
    return total * 1000;
  }
  // A last number with no unit is in the next unit down.
  const spelled = text.replace(/(?:(h)[ours]*|m(?:in[utes]*)?)\.?\s*[0-5]?\d$/, (end, hours?: string) =>
    hours ? `${end}m` : `${end}s`,
  );
  const rest = spelled.replace(DURATION_PART, (_, amount: string, milli: string, unit: string) => {
    total += Number(amount) * (milli ? 1 : UNIT_MS[unit[0]]);
    return '';
  });
  return rest ? NaN : total;
}

function secondsIn(text: string): number {
  const bare = decimal(text);
  return Math.round(Number.isNaN(bare) ? duration(text) : bare * 1000) / 1000;
}

export const readSwitch = (text: string): boolean => !isOff(text);

export function readKeyword<T extends string>(keywords: readonly T[], text: string): T {
  const keyword = (plain(text) || keywords[0]) as T;
  if (!keywords.includes(keyword)) throw new RangeError(`Use one of ${keywords.join(', ')}.`);
  return keyword;
}

/** Cards a second. */
export function readSpeed(typed: string): number {
  const text = plain(typed) || 'normal';
  const named = NAMED_SPEEDS.get(text);
  if (named) return named;
  const rate = decimal(text.replace(/\s?[x×]$/, ''));
  const speed = rate || 1000 / duration(text);
  if (speed >= 0.1 && speed <= 60) return speed;
  const guess = rate > 60 && rate <= 10_000 ? ` Did you mean ${rate}ms?` : '';
  throw new RangeError(
    `Use 0.1 to 60 cards a second, a time a card such as 1.5s, or slow, normal, fast or instant.${guess}`,
  );
}

/** The seconds in a time whose point marks thousands, or parts minutes from seconds; null if it can be read in only one way. */
function otherReading(text: string): number | null {
  const thousands = text.replace(/^([1-9]\d*)\.(?=\d{3}(?!\d))/, '$1');
  const other = secondsIn(thousands.replace(/^(\d+)\.(\d\d)\s*(m|min.*)?$/, '$1:$2'));
  return other !== secondsIn(text) && other <= MAX_SECONDS ? other : null;
}

/** A countdown that is misread ends every game at its first card, so a bare number with two readings is refused. */
function refuseIfAmbiguous(text: string): void {
  const seconds = decimal(text);
  const other = otherReading(text);
  if (seconds && other)
    throw new RangeError(`It could mean ${seconds} seconds or ${other}. Write ${seconds}s or ${other}s.`);
  if (seconds === 1)
    throw new RangeError('It could mean one second, or on. Write 1s, or leave it bare for a stopwatch.');
}

/** False for none, true for a stopwatch, or a countdown's seconds. */
export function readTimer(typed: string, given: unknown): boolean | number {
  const text = plain(typed);
  if (isOff(text)) return false;
  if (isOn(text) || text === 'timer') return true;
  if (typeof given !== 'number') refuseIfAmbiguous(text);
  const seconds = secondsIn(text);
  if (seconds <= MAX_SECONDS) return seconds || false;
  throw new RangeError('Leave it bare for a stopwatch, or give up to an hour, such as 90, 1:30 or 2 min.');
}

export function timeWarning(typed: string, given: unknown): string | false {
  const text = plain(typed);
  const other = typeof given === 'number' ? null : otherReading(text);
  return other !== null && `is read as ${secondsIn(text)} seconds. If you mean ${other}, write ${other}.`;
}

/** How long place mode waits before its hint: seconds, or false for never. */
export function readHint(typed: string): number | false {
  const text = plain(typed);
  if (isOn(text)) return HINT_SECONDS;
  const seconds = secondsIn(text);
  if (seconds <= MAX_SECONDS) return seconds;
  if (isOff(text)) return false;
  throw new RangeError('Use off, or a wait of up to an hour, such as 0, 10, 1:30 or 2 min.');
}

/** A date as `YYYY-MM-DD`. The year comes first, so that no reader can take the month for the day. */
export function readDay(typed: string): string | null {
  const text = plain(typed);
  if (!text) return null;
  const [, ...parts] = /^(\d{4})\W(\d\d?)\W(\d\d?)$/.exec(text) ?? [];
  const day = parts.map((part) => part.padStart(2, '0')).join('-');
  if (isDate(day)) return day;
  throw new RangeError('Use a date as YYYY-MM-DD, such as 2030-01-15.');
}

/** False; true or `local` for the player's own day; or a time zone. */
export function readDaily(typed: string): boolean | string {
  const text = tidy(typed);
  if (isOff(text)) return false;
  if (isOn(text) || /^daily$/i.test(text)) return true;
  if (/^local$/i.test(text)) return 'local';
  if (AMBIGUOUS_ZONE.test(text))
    throw new RangeError(
      'It stands for several time zones. Name a city’s, such as Europe/London or Asia/Kolkata.',
    );
  if (CHROMES_ZONE.test(text))
    throw new RangeError('Only some browsers know it. Name a city’s time zone, such as Asia/Tokyo.');
  try {
    dailySeed(0, text);
  } catch {
    throw new RangeError(
      'Leave it bare for the player’s own day, or use UTC or an IANA time zone such as Europe/Paris.',
    );
  }
  return text;
}

/** False, or the name to store under. */
export function readPersist(text: string): string | false {
  if (isOff(text)) return false;
  if (isLongerThan(text, 200)) throw new RangeError('Use a name of up to 200 characters.');
  return isOn(text) ? 'default' : text.normalize();
}

/** Null for all that apply, `none`, or names between spaces. */
export function readControls(typed: string): string | null {
  const text = tidy(typed);
  if (isOn(text) || /^controls$/i.test(text)) return null;
  if (isOff(text) || /^none$/i.test(text)) return 'none';
  const names: string[] = text.toLowerCase().match(/[^\s,;[\]\p{Quotation_Mark}]+/gu) ?? [text];
  if (names.some((name) => !CONTROLS.includes(name as Control))) {
    throw new RangeError(`Use none, or a list from ${CONTROLS.join(' ')}.`);
  }
  return CONTROLS.filter((control) => names.includes(control)).join(' ');
}

/** An address pattern that tells the cards apart. */
export function readCardFaces(typed: string): string | null {
  // Editors and `URL` escape the braces in an address.
  const text = visible(typed).replace(/%7[Bb](card|rank|suit)%7[Dd]/g, '{$1}');
  if (!text || /\{(card|rank|suit)\}/.test(text)) return text || null;
  throw new RangeError('Use an address with {card}, {rank} or {suit} in it, such as cards/{card}.svg.');
}

/** An http(s) address, or a relative one, whose site does not depend on the seed. */
export function readShareUrl(typed: string): string | null {
  const text = visible(typed).replace(/%7[Bb]seed%7[Dd]/g, '{seed}');
  try {
    const [one, other] = ['a', 'b'].map((seed) => new URL(text.replaceAll('{seed}', seed), 'https://base/'));
    if (/^https?:$/.test(one.protocol) && one.origin === other.origin) return text || null;
  } catch {
    // Refused below.
  }
  throw new RangeError(
    'Use an http(s) or relative address, with any {seed} after the host: /play?seed={seed}.',
  );
}

/** An address that starts like a site's name, and not like a page's, has probably lost its scheme. */
export const shareUrlWarning = (text: string): string | false =>
  /^[^/?#:]+\.(?!\w?htm|php|asp|jsp)\p{L}{2,}([/?#]|$)/iu.test(visible(text)) &&
  'is read as a relative address. Start it with https:// for a site, or with ./ for a path.';

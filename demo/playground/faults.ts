// Which values are wrong, and which are left for the table and the snippet.
import { readAttribute } from '../../src/embed/address.js';
import type { Refusal } from '../../src/settings/store.js';
import { FIELDS, type Field } from './fields.js';
import { isMatch, type Settings } from './settings.js';

/** The elements' own readers, so that a value is judged before it can reach the table. */
const remarkOn = (name: string, value: string | undefined): Refusal | undefined =>
  readAttribute(name, value)?.refused;

/** How a value is read, if it is accepted but may have been meant another way. */
export function doubtOf({ name }: Field, value: string | undefined): string | undefined {
  const remark = remarkOn(name, value);
  return remark?.kept && `This ${remark.reason}`;
}

/** What the field takes, if this is not it. */
export function faultOf(
  { name, kind, options, range, accepts }: Field,
  value: string | undefined,
): string | undefined {
  if (!value) return undefined;
  if (kind === 'colour') return /^#[\da-f]{6}$/i.test(value) ? undefined : 'Use a colour such as #1c2f57.';
  if (range) {
    const [least, most] = range;
    const fits = /^\d+$/.test(value) && +value >= least && +value <= most;
    return fits ? undefined : `Use a number of pixels from ${least} to ${most}.`;
  }
  // Anyone can write a link to this page, and must not be able to make it fetch pictures.
  if (name === 'card-faces' && !options!.some(([offered]) => offered === value))
    return 'This page loads only its own pictures.';
  const remark = remarkOn(name, value);
  if (!remark || remark.kept) return undefined;
  // A form has no bare attribute. Any other reason is more exact than the field's own words.
  return /\bbare\b/.test(remark.reason) ? (accepts ?? remark.reason) : remark.reason;
}

const only = (fields: Field[], settings: Settings): Settings =>
  Object.fromEntries(fields.map(({ name }) => [name, settings[name]]));

/** Without what is wrong, and what a match does not take. */
export function inForce(typed: Settings): Settings {
  const right = FIELDS.filter((field) => !faultOf(field, typed[field.name]));
  const match = isMatch(only(right, typed));
  return {
    ...only(
      right.filter(({ solo }) => !(solo && match)),
      typed,
    ),
    deal: typed.deal,
  };
}

/** The names of what has been entered, and is not in force. */
export function leftOut(typed: Settings): string[] {
  const used = inForce(typed);
  return FIELDS.map(({ name }) => name).filter((name) => typed[name] && !used[name]);
}

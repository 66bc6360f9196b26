// Which values are wrong. The element judges its own attributes, and the playground the rest.
import type { ErrorDetail } from 'clock-solitaire';
import { FIELDS, type Field } from './fields.js';
import type { Settings } from './settings.js';

export const SMALLEST = 120;
export const LARGEST = 2000;

/** A message for each field that is wrong. */
export type Faults = Map<string, string>;

/** The element tells of a bad value once, and it stands for as long as the field holds it. */
const refusals = new Map<string, ErrorDetail>();

export function noteRefusal(detail: ErrorDetail): void {
  if (detail.code === 'invalid-value') refusals.set(detail.attribute, detail);
}

function ownReason({ name, kind, options }: Field, value: string): string | undefined {
  if (kind === 'colour' && !/^#[\da-f]{6}$/i.test(value)) return 'Use a colour such as #1c2f57.';
  if (kind === 'length' && !(/^\d+$/.test(value) && +value >= SMALLEST && +value <= LARGEST))
    return `Use ${SMALLEST} to ${LARGEST} pixels.`;
  // Anyone can write a link to this page, and must not be able to make it fetch pictures.
  if (name === 'card-faces' && !options!.some(([offered]) => offered === value))
    return 'This page loads only its own pictures.';
  return undefined;
}

/** What must not reach the table. */
export function ownFaults(settings: Settings): Faults {
  const faults: Faults = new Map();
  for (const field of FIELDS) {
    const value = settings[field.name];
    const reason = value && ownReason(field, value);
    if (reason) faults.set(field.name, `${field.name} is not accepted. ${reason}`);
  }
  return faults;
}

export function allFaults(settings: Settings): Faults {
  const faults = ownFaults(settings);
  for (const [name, { value, message }] of refusals) if (settings[name] === value) faults.set(name, message);
  return faults;
}

export const without = (faults: Faults, settings: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => !faults.has(name)));

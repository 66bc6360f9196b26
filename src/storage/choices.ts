// The player's speed and sound as they are stored: docs/storage-format.md gives the format.
import type { CommonSettings } from '../settings/schema.js';
import type { SettingStore } from '../settings/store.js';
import { isText, orNull, readFields } from './fields.js';
import type { Format } from './format.js';
import type { Records } from './records.js';

export const CHOOSABLE = ['speed', 'sound'] as const;
export type Choosable = (typeof CHOOSABLE)[number];

/** The player's value, and the host's that it stands in for. As text, since JSON has no Infinity. */
type Choices = Record<Choosable, [value: string, insteadOf: string] | null>;

const isChoice = orNull((choice) => Array.isArray(choice) && isText(choice[0]) && isText(choice[1]));

const CHOICES: Format<Choices> = {
  kind: 'choices',
  empty: { speed: null, sound: null },
  read: (data) => readFields(data, { speed: isChoice, sound: isChoice }),
  write: (choices) => choices,
  // A choice is no fact of play: the last one stored stands.
  union: (stored) => stored,
};

export const readChoices = (records: Records): Choices => records.read(CHOICES);

export function keepChoice(records: Records, store: SettingStore<CommonSettings>, name: Choosable): void {
  const choice = [`${store.values[name]}`, `${store.hostValues[name]}`];
  records.replace(CHOICES, { ...records.read(CHOICES), [name]: choice });
}

/** The guest's choices are the latest, and so take the place of the name's. */
export function moveChoices(guest: Records, named: Records): void {
  const made = Object.entries(guest.read(CHOICES)).filter(([, choice]) => choice);
  if (made.length) named.replace(CHOICES, { ...named.read(CHOICES), ...Object.fromEntries(made) });
}

/** A player's choices come into force where the host asks for what it did then, and anybody else's go. */
export function takeUpChoices(records: Records, store: SettingStore<CommonSettings>): void {
  for (const name of CHOOSABLE) {
    const choice = records.read(CHOICES)[name];
    store.changedByHost.delete(name);
    if (choice?.[1] === `${store.hostValues[name]}`) store.choose(name, choice[0]);
    else store.forgetChoice(name);
  }
}

/** A change by the host forgets the player's choice. */
export function dropOverruledChoices(records: Records, store: SettingStore<CommonSettings>): void {
  for (const name of CHOOSABLE) {
    const choices = records.read(CHOICES);
    if (store.changedByHost.delete(name) && choices[name])
      records.replace(CHOICES, { ...choices, [name]: null });
  }
}

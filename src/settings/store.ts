import { defaultsOf, type Schema } from './schema.js';
import { cutWarning } from './text.js';

/** No setting is longer, so longer text is refused unread. */
const MAX_TEXT_LENGTH = 20_000;

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

export interface Refusal {
  attribute: string;
  value: string;
  message: string;
  /** What is accepted: the message without the attribute and the value. */
  reason: string;
  /** The value is in force, but may have been meant another way. This is a warning, and no error. */
  kept?: true;
}

const quote = (attribute: string, value: string): string =>
  `${attribute}="${value.length > 60 ? `${value.slice(0, 60)}…` : value}"`;

export function refusal(attribute: string, value: string, reason: string): Refusal {
  return { attribute, value, reason, message: `${quote(attribute, value)} is not accepted. ${reason}` };
}

/** A setting's normal form, and what was wrong if the default had to stand in or the value is in doubt. */
export function readSetting<S, Name extends keyof S & string>(
  schema: Schema<S>,
  name: Name,
  given: unknown,
): { value: S[Name]; refused?: Refusal } {
  const [fallback, read, warn] = schema[name];
  // A template's `condition && value` gives false where it means no value. Only what is on by default is turned off by it.
  if (given == null || (given === false && name !== 'controls' && name !== 'hint'))
    return { value: fallback };
  const attribute = attributeOf(name);
  let text = '';
  try {
    text = String(given);
    if (text.length > MAX_TEXT_LENGTH)
      throw new RangeError('It is too long: no value exceeds 10,000 characters.');
    const value = read(text.trim(), given);
    const cut = cutWarning(text);
    const doubt = warn?.(text.trim(), given);
    const reason = cut ? `${doubt || 'may not be whole.'} ${cut}` : doubt;
    if (!reason) return { value };
    const message = `${quote(attribute, text)} ${reason}`;
    return { value, refused: { attribute, value: text, reason, message, kept: true } };
  } catch (error) {
    return {
      value: fallback,
      refused: refusal(attribute, text, cutWarning(text) || (error as Error).message),
    };
  }
}

/** An element's settings in normal form: the host's, with the player's choices over them. */
export class SettingStore<S extends object> {
  /** What is in force. Every change makes a new object. */
  values: Readonly<S>;
  /** Called when the host has set a value. */
  onSet?(): void;
  readonly hostValues: S;
  /** The settings that the host has changed, until someone clears this. */
  readonly changedByHost = new Set<string>();
  /** What is wrong or in doubt with each setting's latest value. */
  readonly #remarks = new Map<string, Refusal>();
  readonly #unreported = new Set<string>();
  readonly #givenByHost = new Set<string>();
  readonly #chosen = new Set<string>();

  constructor(readonly schema: Schema<S>) {
    this.values = defaultsOf(schema);
    this.hostValues = { ...this.values };
  }

  /** What was wrong, if the setting's default stands in for a bad value. */
  refusalOf(name: keyof S & string): Refusal | undefined {
    const remark = this.#remarks.get(name);
    return remark?.kept ? undefined : remark;
  }

  /** Takes a value from the host. */
  set(name: keyof S & string, given: unknown): void {
    const { value, refused } = readSetting(this.schema, name, given);
    const isDefault = given == null || (refused && !refused.kept);
    this.#givenByHost[isDefault ? 'delete' : 'add'](name);
    if (!refused) this.#remarks.delete(name);
    // A framework may set the same bad value at every render.
    else if (refused.value !== this.#remarks.get(name)?.value) {
      this.#remarks.set(name, refused);
      this.#unreported.add(name);
    }
    this.onSet?.();
    if (value === this.values[name]) return;
    this.changedByHost.add(name);
    this.#chosen.delete(name);
    this.hostValues[name] = value;
    this.values = { ...this.values, [name]: value };
  }

  /** Takes a value from the player. */
  choose(name: keyof S & string, given: unknown): void {
    this.values = { ...this.values, [name]: readSetting(this.schema, name, given).value };
    this.#chosen.add(name);
  }

  /** Goes back to the host's value. */
  forgetChoice(name: keyof S & string): void {
    if (this.#chosen.delete(name)) this.values = { ...this.values, [name]: this.hostValues[name] };
  }

  /** Whether the host or the player has asked for the value in force, even if it is the default. */
  isAsked(name: keyof S & string): boolean {
    return this.#givenByHost.has(name) || this.#chosen.has(name);
  }

  /** The refusals and warnings that still stand and were not taken before. */
  takeRefusals(): Refusal[] {
    const refusals = [...this.#unreported].flatMap((name) => this.#remarks.get(name) ?? []);
    this.#unreported.clear();
    return refusals;
  }
}

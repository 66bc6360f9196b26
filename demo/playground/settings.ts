// What the author has typed. The table, the form, the snippet and the address are all drawn from it.
import { ATTRIBUTES, COLOURS, FIELDS, FONT_SIZE, SIZE, type Field } from './fields.js';

/**
 * Each field's text, as typed; a switch holds "on". `deal` is the seed of the cards on the table, when no
 * attribute names them. It is all that play can change, and goes into the address but never into the snippet.
 */
export type Settings = Readonly<Record<string, string | undefined>>;
export type Change = (changes: Settings) => void;
export type Pair = [name: string, value: string];

export const isMatch = ({ players, rounds }: Settings): boolean => Boolean(players || rounds);
export const tagOf = (settings: Settings) =>
  isMatch(settings) ? 'clock-solitaire-match' : 'clock-solitaire';

const canBeBare = ({ kind, bare }: Field): boolean => bare || kind === 'switch';

export function pairsOf(fields: Field[], settings: Settings): Pair[] {
  return fields.flatMap((field): Pair[] => {
    const value = settings[field.name];
    return value ? [[field.name, value === 'on' && canBeBare(field) ? '' : value]] : [];
  });
}

export const attributesOf = (settings: Settings): Pair[] => pairsOf(ATTRIBUTES, settings);

export const stylesOf = (settings: Settings): Pair[] => [
  ...pairsOf(SIZE, settings).map(([name, value]): Pair => [name, `${value}px`]),
  ...pairsOf([FONT_SIZE], settings).map(([name, value]): Pair => [`--clock-${name}`, `${value}px`]),
  ...pairsOf(COLOURS, settings).map(([name, value]): Pair => [`--clock-${name}`, value]),
];

/** A bare name stays bare, as in the tag. */
export const queryOf = (pairs: Pair[]): string => `${new URLSearchParams(pairs)}`.replace(/=(?=&|$)/g, '');

export function toQuery(settings: Settings): string {
  const pairs = pairsOf(FIELDS, settings);
  return `?${queryOf(settings.deal ? [...pairs, ['deal', settings.deal]] : pairs)}`;
}

export function fromQuery(query: string): Settings {
  const parameters = new URLSearchParams(query);
  const read = (field: Field): string | undefined => {
    const value = parameters.get(field.name)?.trim();
    if (value === undefined) return undefined;
    if (field.kind === 'switch') return /^(false|off|no|0)$/i.test(value) ? undefined : 'on';
    return value || (field.bare ? 'on' : undefined);
  };
  return {
    ...Object.fromEntries(FIELDS.map((field) => [field.name, read(field)])),
    deal: parameters.get('deal') || undefined,
  };
}

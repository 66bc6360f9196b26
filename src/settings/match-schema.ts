import { isLongerThan } from '../engine/seed.js';
import { plain } from './readers.js';
import { COMMON_SCHEMA, written, type CommonSettings, type Schema } from './schema.js';

export interface MatchSettings extends CommonSettings {
  /** A count, or names between commas. */
  players: number | string;
  rounds: number;
}

/** Commas and semicolons, as Latin, Arabic and East Asian keyboards type them. */
const SEPARATOR = /[,;،؛，、；]/;

const wholeNumber = (text: string): number => (/^\+?\d+$/.test(plain(text)) ? Number(plain(text)) : NaN);

const namesIn = (text: string): string[] =>
  text
    .split(SEPARATOR)
    .map((name) => name.trim())
    .filter(Boolean);

function readPlayers(text: string): number | string {
  if (!text) return 4;
  if (isLongerThan(text, 10_000)) throw new RangeError('The names are at most 10,000 characters together.');
  const names = namesIn(text);
  const count = wholeNumber(text) || names.length;
  if (count < 2 || count > 8)
    throw new RangeError('Use a count from 2 to 8, or 2 to 8 names between commas.');
  return names.length > 1 ? names.join(', ') : count;
}

function readRounds(text: string): number {
  const rounds = text ? wholeNumber(text) : 5;
  if (rounds >= 1 && rounds <= 99) return rounds;
  throw new RangeError('Use a whole number from 1 to 99.');
}

export const MATCH_SCHEMA: Schema<MatchSettings> = {
  ...COMMON_SCHEMA,
  players: [4, written(readPlayers)],
  rounds: [5, readRounds],
};

/** Each player's name; an empty one where only a count was given. */
export const givenNames = ({ players }: MatchSettings): string[] =>
  typeof players === 'number' ? Array<string>(players).fill('') : namesIn(players);

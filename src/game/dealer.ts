import { dailySeed, winnableSeed } from '../engine/derived-seeds.js';
import { isDaily, type Settings } from '../settings/schema.js';
import { fingerprint } from '../storage/fields.js';
import { freshProgress, type Progress } from '../storage/game-record.js';
import { randomSeed } from './random-seed.js';

/** Every time zone's midnight falls on a quarter of an hour. */
const QUARTER = 900_000;
/** More than any day has, also when the clocks go back. */
const QUARTERS_A_DAY = 128;

const sourcesOf = ({ deck, seed, daily }: Settings): string => JSON.stringify({ deck, seed, daily });

/** The attributes that decide the cards; of `deck`, `seed` and `daily`, only the one in force. Stored, and so frozen. */
function termsOf({ deck, seed, daily, winnable, variant }: Settings): string {
  const source = deck ? { deck } : seed ? { seed, winnable } : { daily, winnable };
  return JSON.stringify({ ...source, watch: variant === 'watch' });
}

export const sourceChanged = (before: Settings, after: Settings): boolean =>
  sourcesOf(before) !== sourcesOf(after);

/** After `newGame()` or a loop, `deck`, `seed` and `daily` are `setAside` until one of them changes. */
export const needsDeal = (before: Settings, after: Settings, setAside: boolean): boolean =>
  setAside
    ? sourceChanged(before, after) ||
      before.winnable !== after.winnable ||
      (before.variant === 'watch') !== (after.variant === 'watch')
    : termsOf(before) !== termsOf(after);

/** The date at `time`, if `daily` is the source in force. */
export const dayOf = (settings: Settings, time: Date | number): string | null =>
  isDaily(settings) ? dailySeed(time, settings.daily === true ? 'UTC' : (settings.daily as string)) : null;

/** When `day` ends, in milliseconds since 1970; no later than `now` if it is over. */
export function endOfDay(settings: Settings, day: string, now: number): number {
  let end = (Math.floor(now / QUARTER) - 1) * QUARTER;
  if (dayOf(settings, now) !== day) return end;
  for (let step = (QUARTERS_A_DAY / 2) * QUARTER; step >= QUARTER; step /= 2) {
    if (dayOf(settings, end + step) === day) end += step;
  }
  return end + QUARTER;
}

/** The untouched game that the settings ask for; or, setting them aside, that of `another` seed or a random one. */
export function dealGame(settings: Settings, today: Date, another?: string | null): Progress {
  const day = dayOf(settings, today);
  const setAside = another !== undefined;
  const deck = setAside ? null : settings.deck;
  const seed = (setAside ? another : (settings.seed ?? day)) ?? randomSeed();
  return freshProgress({
    dealtBy: fingerprint(termsOf({ ...settings, daily: day ?? false })),
    day,
    setAside,
    deck,
    seed: deck ? null : settings.winnable ? winnableSeed(seed) : seed,
    watch: settings.variant === 'watch',
  });
}

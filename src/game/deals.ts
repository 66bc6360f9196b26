// Which cards the settings ask for.
import { winnableSeed } from '../engine/derived-seeds.js';
import { VARIANTS } from '../engine/variants.js';
import { isDaily, limitOf, type Settings } from '../settings/schema.js';
import { fingerprint } from '../storage/fields.js';
import { freshProgress, isDayGame, type Progress } from '../engine/progress.js';

/** No vowels, so no words; and nothing that looks like another character. */
const ALPHABET = '23456789bcdfghjkmnpqrstvwxz';

const randomLetter = (): string => ALPHABET[Math.floor(Math.random() * ALPHABET.length)];

/** A seed short enough to read aloud, such as `k7mq-x3fp`. */
export const randomSeed = (): string => 'xxxx-xxxx'.replace(/x/g, randomLetter);

const sourcesOf = ({ deck, seed, day, daily }: Settings): string =>
  JSON.stringify({ deck, seed, day, daily });

/** The attributes that decide the cards; of the sources, only the one that outranks the others. Stored, and so frozen. */
function termsOf({ deck, seed, day, daily, winnable, variant }: Settings): string {
  const source = deck ? { deck } : seed ? { seed, winnable } : { daily: day ?? daily, winnable };
  return JSON.stringify({ ...source, watch: VARIANTS[variant].secondChance });
}

export const sourceChanged = (before: Settings, after: Settings): boolean =>
  sourcesOf(before) !== sourcesOf(after);

/** After `newGame()` or a loop, `deck`, `seed`, `day` and `daily` are `setAside` until one of them changes. */
export function needsDeal(before: Settings, after: Settings, table: Progress): boolean {
  const differ = (ask: (settings: Settings) => unknown): boolean => ask(before) !== ask(after);
  // A day has one game with a countdown, and one without.
  if (isDayGame(table) && differ((settings) => limitOf(settings) === null)) return true;
  if (!table.setAside) return differ(termsOf);
  return (
    differ(sourcesOf) ||
    differ(({ winnable }) => winnable) ||
    differ(({ variant }) => VARIANTS[variant].secondChance)
  );
}

/** The date of the game that the settings ask for, if it is a day's. */
export const dayOf = (settings: Settings, today: () => string): string | null =>
  isDaily(settings) ? (settings.day ?? today()) : null;

/** What a game that these settings deal on `day` is `dealtBy`. */
export const pageOn = (settings: Settings, day: string | null): string =>
  fingerprint(termsOf({ ...settings, day, daily: false }));

/** The untouched game that the settings ask for on `day`; or, setting them aside, that of `another` seed or a random one. */
export function dealGame(settings: Settings, day: string | null, another?: string | null): Progress {
  const setAside = another !== undefined;
  const deck = setAside ? null : settings.deck;
  const seed = (setAside ? another : (settings.seed ?? day)) ?? randomSeed();
  const fresh = freshProgress({
    dealtBy: pageOn(settings, day),
    day,
    setAside,
    deck,
    seed: deck ? null : settings.winnable ? winnableSeed(seed) : seed,
    watch: VARIANTS[settings.variant].secondChance,
  });
  return { ...fresh, limit: limitOf(settings) };
}

// What `save()` gives, and `restore()` and `merge()` take. It is stored data: docs/storage-format.md gives the format.
import { DECK_SIZE } from '../engine/cards.js';
import { sum } from '../engine/numbers.js';
import { bytesOf, demand, toJson } from './fields.js';
import type { Progress } from './game-record.js';
import { checkVersion, VERSION } from './records.js';
import { sharesSlot, type Dealt, type ProgressType } from './saved-games.js';
import { STATS, withDaysOf, type StatsRecord } from './stats.js';

/** What a record is written to fit. */
const BYTES = { game: 8000, match: 64_000 };
/** A game's is larger only with both a very long seed and hundreds of days. */
const MAX_BYTES = { game: 12_000, match: 64_000 };
/** An id in `counted`, with its quotes and comma. */
const ID_BYTES = 11;
/** Days' games beside the one on the table: today's, its practice deal and yesterday's. */
const OTHERS = 3;
/** No count or time comes near this, so play can add to any that is below it. */
const LARGEST = 1e14;

const TOO_LARGE = 'It is too large.';

type Kind = keyof typeof BYTES;

/** JSON-safe. What it holds beside its version is not part of the API. */
export interface SavedRecord {
  version: number;
  [field: string]: unknown;
}

export interface Backup<P> {
  progress: P;
  others: P[];
  stats?: StatsRecord;
}

export function writeBackup(kind: Kind, progress: Dealt, stored: Dealt[], stats?: StatsRecord): SavedRecord {
  const others = stored
    .filter((each) => each.day && !sharesSlot(each, progress))
    .sort((a, b) => b.day!.localeCompare(a.day!) || Number(a.setAside) - Number(b.setAside))
    .slice(0, OTHERS);
  const withIds = (count: number): object => ({
    version: VERSION,
    [kind]: progress,
    others,
    stats: stats && { ...stats, counted: stats.counted.slice(Math.max(0, stats.counted.length - count)) },
  });
  // Only beside very long seeds do other games, and then the oldest ids, have to give way.
  while (others.length && bytesOf(withIds(0)) >= BYTES[kind]) others.pop();
  const room = Math.floor((BYTES[kind] - 1 - bytesOf(withIds(0))) / ID_BYTES);
  return JSON.parse(toJson(withIds(room))) as SavedRecord;
}

/** Measured as it is written, so that a huge object fails early. */
function textWithin(room: number, given: unknown): string {
  return toJson(given ?? null, (key, value) => {
    room -= (Number(key) ? 0 : key.length) + (typeof value === 'string' ? value.length : 1);
    demand(room > 0, TOO_LARGE);
  });
}

function parse(kind: Kind, given: unknown): SavedRecord {
  const text = typeof given === 'string' ? given : textWithin(MAX_BYTES[kind], given);
  // Indented JSON is several times as long.
  demand(text.length <= MAX_BYTES[kind] * 4, TOO_LARGE);
  const record = Object(JSON.parse(text)) as SavedRecord;
  checkVersion(record.version, 2);
  const compact = toJson(record, (key, value) =>
    demand(typeof value !== 'number' || value < LARGEST, `"${key}" is impossible.`),
  );
  demand(compact.length <= MAX_BYTES[kind], TOO_LARGE);
  demand(record[kind], `It holds no ${kind}.`);
  return record;
}

/** Throws unless the figures are ones that games can add up to. */
function readStats(data: unknown): StatsRecord {
  const stats = STATS.read(data);
  const { played, won, streak, bestStreak, bestTime, lengths } = stats;
  demand(
    streak <= bestStreak &&
      bestStreak <= won &&
      won <= played &&
      (won || bestTime === null) &&
      lengths[DECK_SIZE] <= won &&
      sum(lengths) <= played,
    'Its statistics do not add up.',
  );
  return stats;
}

/** Throws, with the cause, unless `given` is a record of this type or its JSON text. */
export function readBackup<P>({ kind, read, check }: ProgressType<P>, given: unknown): Backup<P> {
  const record = parse(kind, given);
  const { others = [] } = record;
  demand(Array.isArray(others) && others.length <= OTHERS, '"others" is impossible.');
  const [progress, ...rest] = [record[kind], ...others].map((each) => read(each));
  check?.(progress);
  if (kind === 'match') return { progress, others: [] };
  const stats = record.version === 2 ? withDaysOf(record.stats, [progress as Progress]) : record.stats;
  return { progress, others: rest, stats: readStats(stats) };
}

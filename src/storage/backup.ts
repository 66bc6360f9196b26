// What `save()` gives and `restore()` takes. It is stored data: docs/storage.md gives the format.
import { DECK_SIZE } from '../engine/cards.js';
import { sum } from '../engine/numbers.js';
import { bytesOf, demand, toJson } from './fields.js';
import { checkVersion, VERSION } from './records.js';
import { STATS, type StatsRecord } from './stats.js';

const MAX_BYTES = { game: 8000, match: 64_000 };
/** An id in `counted`, with its quotes and comma. */
const ID_BYTES = 11;

const TOO_LARGE = 'It is too large.';

type Kind = keyof typeof MAX_BYTES;

/** JSON-safe. What it holds beside its version is not part of the API. */
export interface SavedRecord {
  version: number;
  [field: string]: unknown;
}

export function writeBackup(kind: Kind, progress: object, stats?: StatsRecord): SavedRecord {
  const withIds = (count: number): object => ({
    version: VERSION,
    [kind]: progress,
    stats: stats && { ...stats, counted: stats.counted.slice(Math.max(0, stats.counted.length - count)) },
  });
  // Only beside a very long seed do the oldest ids have to give way.
  const room = Math.floor((MAX_BYTES[kind] - 1 - bytesOf(withIds(0))) / ID_BYTES);
  return JSON.parse(toJson(withIds(room))) as SavedRecord;
}

/** Measured as it is written, so that a huge object fails early. */
function textWithin(room: number, given: unknown): string {
  return toJson(given ?? null, (key, value) => {
    room -= key.length + (typeof value === 'string' ? value.length : 1);
    demand(room > 0, TOO_LARGE);
  });
}

/** A copy of a record of this kind, or of what its JSON text holds. Its parts are still to be checked. */
export function readBackup(kind: Kind, given: unknown): SavedRecord {
  const text = typeof given === 'string' ? given : textWithin(MAX_BYTES[kind], given);
  // Indented JSON is several times as long.
  demand(text.length <= MAX_BYTES[kind] * 4, TOO_LARGE);
  const record = Object(JSON.parse(text)) as SavedRecord;
  checkVersion(record.version, VERSION);
  demand(toJson(record).length <= MAX_BYTES[kind], TOO_LARGE);
  demand(record[kind], `It holds no ${kind}.`);
  return record;
}

/** Throws unless the figures are ones that games can add up to. */
export function readBackupStats(data: unknown): StatsRecord {
  const stats = STATS.read(data);
  const { played, won, streak, bestStreak, lengths } = stats;
  demand(
    streak <= bestStreak &&
      bestStreak <= won &&
      won <= played &&
      lengths[DECK_SIZE] <= won &&
      sum(lengths) <= played,
    'Its statistics do not add up.',
  );
  return stats;
}

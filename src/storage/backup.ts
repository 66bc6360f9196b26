// What `save()` gives, and `restore()` and `merge()` take. It is stored data: docs/storage-format.md gives the format.
import { bytesOf, demand, exceeds, toJson } from './fields.js';
import type { Progress } from './game-record.js';
import { checkVersion, VERSION } from './records.js';
import { sharesSlot, type Dealt, type ProgressType } from './saved-games.js';
import { addingUp, readStats, withDaysOf, type StatsRecord } from './stats.js';

/** What a record is written to fit. */
const BYTES = { game: 8000, match: 64_000 };
/** A game's is larger only with both a very long seed and hundreds of days. */
const MAX_BYTES = { game: 12_000, match: 64_000 };
/** An id in `counted`, with its quotes and comma. */
const ID_BYTES = 11;
/** Earlier releases refuse more `others` than this, so the rest of a name's games go in `more`. */
const OTHERS = 3;
const MORE = 4;
/** No count or time comes near this, so play can add to any that is below it. */
const LARGEST = 1e14 - 1;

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

export function writeBackup<P extends Dealt>(
  { kind, isBegun, isUnderWay }: ProgressType<P>,
  { progress, others: stored, stats }: Backup<P>,
): SavedRecord {
  const needOf = (each: P): (number | string)[] => [Number(isUnderWay(each)), each.day ?? '', each.dealtBy];
  const others = stored
    .filter((each) => isBegun(each) && !sharesSlot(each, progress))
    .sort((a, b) => (exceeds(needOf(a), needOf(b)) ? -1 : 1));
  const withIds = (count: number): object => ({
    version: VERSION,
    [kind]: progress,
    others: others.slice(0, OTHERS),
    more: others.slice(OTHERS, OTHERS + MORE),
    stats: stats && { ...stats, counted: stats.counted.slice(Math.max(0, stats.counted.length - count)) },
  });
  // Only beside very long seeds do other games, and then the oldest ids, have to give way.
  while (others.length && bytesOf(withIds(0)) >= BYTES[kind]) others.pop();
  const room = Math.floor((BYTES[kind] - 1 - bytesOf(withIds(0))) / ID_BYTES);
  return JSON.parse(toJson(withIds(room)), (_, value: unknown) =>
    typeof value === 'number' ? Math.min(value, LARGEST) : value,
  ) as SavedRecord;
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
    demand(typeof value !== 'number' || value <= LARGEST, `"${key}" is impossible.`),
  );
  demand(compact.length <= MAX_BYTES[kind], TOO_LARGE);
  demand(record[kind], `It holds no ${kind}.`);
  return record;
}

/** Throws, with the cause, unless `given` is a record of this type or its JSON text. */
export function readBackup<P>({ kind, read, check }: ProgressType<P>, given: unknown): Backup<P> {
  const record = parse(kind, given);
  const listOf = (name: string, most: number): unknown[] => {
    const { [name]: list = [] } = record;
    demand(Array.isArray(list) && list.length <= most, `"${name}" is impossible.`);
    return list;
  };
  const games = [record[kind], ...listOf('others', OTHERS), ...listOf('more', MORE)].map((each) =>
    read(each),
  );
  for (const each of games) check?.(each);
  const [progress, ...others] = games;
  if (kind === 'match') return { progress, others };
  const stats = readStats(
    record.version === 2 ? withDaysOf(record.stats, [progress as Progress]) : record.stats,
  );
  demand(toJson(stats) === toJson(addingUp(stats)), 'Its statistics do not add up.');
  return { progress, others, stats };
}

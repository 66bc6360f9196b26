// What `save()` gives, and `restore()` and `merge()` take: docs/storage-format.md gives the format.
import { utf8 } from '../engine/utf8.js';
import { inOrderPlayed, type CopiesFormat, type Copy } from './copies.js';
import { demand, toJson } from './fields.js';
import { packHistory, unpackHistory, type History } from './history.js';
import type { OldGame } from './old-games.js';
import { readOldStats } from './old-stats.js';
import { VERSION, versioned, type SavedRecord } from './format.js';

export const MAX_BYTES = 64_000;
const TOO_LARGE = 'It is too large.';

export interface Backup<P> {
  /** What is on the table, for `restore()`. */
  table: P;
  copies: Copy<P>[];
  /** A match has none. */
  history?: History;
}

export function writeBackup<P>(format: CopiesFormat<P>, { table, copies, history }: Backup<P>): SavedRecord {
  const record = { version: VERSION, [format.kind]: format.pack(table), ...format.write(copies) };
  const room = MAX_BYTES - utf8(toJson({ ...record, stats: {} })).length;
  return JSON.parse(toJson({ ...record, stats: history && packHistory(history, room) })) as SavedRecord;
}

/** Measured as it is written, so that a huge object fails early. */
function textWithin(room: number, given: unknown): string {
  return toJson(given ?? null, (key, value) => {
    room -= (Number(key) ? 0 : key.length) + (typeof value === 'string' ? value.length : 1);
    demand(room > 0, TOO_LARGE);
  });
}

function parse(given: unknown): SavedRecord {
  const text = typeof given === 'string' ? given : textWithin(MAX_BYTES, given);
  // Indented JSON is several times as long.
  demand(text.length <= MAX_BYTES * 4, TOO_LARGE);
  const record = versioned(JSON.parse(text), 2);
  demand(toJson(record).length <= MAX_BYTES, TOO_LARGE);
  return record;
}

/** Play raises times, attempts and marks, so a record must leave them room below what storage can hold. */
function demandRoomIn(backup: Backup<unknown>): void {
  toJson(backup, (field, value) => {
    const limit = { attempt: 2 ** 29, mark: 2 ** 29, distance: 2 ** 36 }[field] ?? 2 ** 45;
    demand(!Number.isFinite(value) || (value as number) < limit, `"${field}" is too large.`);
  });
}

/** Throws, with the cause, unless `given` is a record of this kind or its JSON text. */
export function readBackup<P>(format: CopiesFormat<P>, given: unknown): Backup<P> {
  const backup = backupIn(format, parse(given));
  demandRoomIn(backup);
  return backup;
}

function backupIn<P>(format: CopiesFormat<P>, record: SavedRecord): Backup<P> {
  const { version, stats, [format.kind]: table, others = [], more = [] } = record;
  const isGame = format.kind === 'game';
  demand(table, `It holds no ${format.kind}.`);
  if (version === VERSION)
    return {
      table: format.unpack(table),
      copies: format.read(record, null),
      history: isGame ? unpackHistory(stats) : undefined,
    };
  demand(Array.isArray(others) && Array.isArray(more), '"others" is impossible.');
  const old: unknown[] = [table, ...others, ...more];
  const games = old.map(format.readOld);
  const history = isGame ? readOldStats(version, stats, old as OldGame[]) : undefined;
  return { table: games[0], copies: inOrderPlayed(format, games), history };
}

// Reads the games of versions 1 to 3.
import { demand, fingerprint, isText, readFields } from './fields.js';
import { type Progress } from '../engine/progress.js';
import { readProgress } from './game-record.js';
import type { SavedRecord } from './format.js';

/** `countedAs` is the name by which version 1's statistics knew it. */
export type OldGame = Progress & { countedAs?: string | null };

export function readOldGame(data: unknown): Progress {
  const game = Object(data) as OldGame;
  // Before version 3, a day's game could be dealt only on its day.
  return readProgress({ late: false, ...(game as object), attempt: game.restarted ? 1 : 0 });
}

/** The last played first, and not yet checked. */
export function oldGamesIn(record: SavedRecord): OldGame[] {
  if (record.version > 1) return readFields<{ latest: OldGame[] }>(record, { latest: Array.isArray }).latest;
  // Version 1 held one game, with the attributes that dealt it in full, and a random id.
  const game = record as SavedRecord & Progress & { id: string };
  const { daily } = JSON.parse(game.dealtBy) as { daily?: string | false };
  demand(isText(game.id), '"id" is missing.');
  // Its clock could run past the limit before the alarm rang.
  const elapsed = game.limit !== null && game.elapsed > game.limit ? game.limit : game.elapsed;
  const [dealtBy, countedAs] = [game.dealtBy, game.id].map(fingerprint);
  return [{ ...game, dealtBy, countedAs, elapsed, day: daily || null, placed: true }];
}

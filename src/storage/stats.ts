// How the statistics are stored: docs/storage-format.md gives the format.
import { NO_HISTORY, packHistory, union, unpackHistory, type History } from './history.js';
import { oldGamesIn, readOldGame, type OldGame } from './old-games.js';
import { readOldStats } from './old-stats.js';
import { VERSION, type Format, type SavedRecord } from './format.js';

const STATS_ROOM = 48_000;

/** Games that cannot be read are their own record's fault. */
function gamesIn(text: string | null): OldGame[] {
  try {
    return oldGamesIn(JSON.parse(text!) as SavedRecord).filter(readOldGame);
  } catch {
    return [];
  }
}

export const STATS: Format<History> = {
  kind: 'stats',
  empty: NO_HISTORY,
  read: (record, games) =>
    record.version < VERSION
      ? readOldStats(record.version, record, gamesIn(games), true)
      : unpackHistory(record),
  write: (history) => packHistory(history, STATS_ROOM),
  union,
};

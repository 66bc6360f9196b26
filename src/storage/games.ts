// How solo games are stored: docs/storage-format.md gives the format.
import { formatOf } from './copies.js';
import { fingerprint } from './fields.js';
import { isDayGame, isDayRace, isUnderWay, type Progress } from '../engine/progress.js';
import { dealIdOf, packProgress, STEPS, stepsOf, unpackProgress } from './game-record.js';
import { oldGamesIn, readOldGame } from './old-games.js';

export const GAMES = formatOf<Progress>({
  kind: 'game',
  room: 32_000,
  pack: packProgress,
  unpack: unpackProgress,
  readOld: readOldGame,
  readOldStore: (record) => oldGamesIn(record).map(readOldGame),
  dealOf: (game) => fingerprint(`${game.dealtBy} ${dealIdOf(game)}${isDayRace(game) ? ' race' : ''}`),
  distanceOf: (game) => game.attempt * STEPS + stepsOf(game),
  attemptAt: (distance) => Math.floor(distance / STEPS),
  gameOf: (game) => game,
  isUnderWay,
  lasts: isDayGame,
  atFurthest: (game) => ({ ...game, cursor: game.seen }),
  withGame: (game, fields) => ({ ...game, ...fields }),
});

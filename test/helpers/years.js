// What save() gives on 2030-01-15 after years of daily play. Playing them through would take a minute.
import { dateOf, DAY, dayNumber } from '../../dist/engine/calendar.js';
import { deal, play } from '../../dist/engine/index.js';
import { writeBackup } from '../../dist/storage/backup.js';
import { ON_TIME } from '../../dist/storage/days.js';
import { fingerprint } from '../../dist/storage/fields.js';
import { freshProgress } from '../../dist/engine/progress.js';
import { GAMES } from '../../dist/storage/games.js';
import { STATS } from '../../dist/storage/stats.js';

export function yearsOfPlay(years, today = '2030-01-15') {
  const count = Math.ceil(years * 365.25);
  const [days, results] = [[], []];
  for (let day = dayNumber(today) - count; day < dayNumber(today); day++) {
    const cards = play(deal(dateOf(day))).revealed;
    const streak = cards === 52 ? (results.at(-1)?.streak ?? 0) + 1 : 0;
    days.push({ day, rules: 0, cards, timing: ON_TIME, mark: 0 });
    results.push({
      deal: fingerprint(dateOf(day)),
      at: (day * DAY) / 1000 + cards * 999,
      cards,
      streak,
      time: Infinity,
      mark: 0,
    });
  }
  // As storage would have it, with the oldest results folded.
  const history = STATS.read({ version: 4, ...STATS.write({ results, days, totals: [] }) });
  const table = freshProgress({ dealtBy: fingerprint('another page'), seed: '1', watch: false });
  const won = results.filter(({ streak }) => streak).length;
  return {
    record: writeBackup(GAMES, { table, copies: [], history }),
    expected: { played: count, won, days: count, dayStreak: count },
  };
}

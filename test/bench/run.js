// Prints the table in docs/performance.md. Names on the command line pick rows: `npm run bench -- size flip`.
import { cpus } from 'node:os';
import { startPages } from '../helpers/pages.js';
import { loopedGames, mounts } from './leaks.js';
import { simulation } from './simulation.js';
import { engineSize, fileSize } from './sizes.js';
import {
  crowd,
  firstPaint,
  flipCost,
  idleness,
  pageLoad,
  PLAIN_RELEASE,
  smoothness,
  tapDelay,
} from './speed.js';
import { ENGINE_LIMIT, FILE_LIMIT, FILE_TARGET, isTight, RATIOS } from './targets.js';

const row = (what, measured, target, met) =>
  console.log(`| ${what} | ${measured} | ${target} | ${met === undefined ? '' : met ? 'yes' : 'no'} |`);
const kB = (bytes) => `${(bytes / 1000).toFixed(2)} kB`;
const times = (a, b) => `${(a / b).toFixed(2)}×`;
const against = (game, chess) =>
  `${times(game, chess)} (${game.toFixed(1)} ms; chessboard ${chess.toFixed(1)} ms)`;
const againstChess = (what, [game, chess], [limit, aim]) =>
  row(what, against(game, chess), `${limit}× (aim ${aim}×)`, game <= chess * limit);
const leak = (what, growth) =>
  row(
    what,
    `${growth.nodes} nodes, ${growth.listeners} listeners, ${kB(growth.heap)} heap`,
    '0, 0, 500 kB',
    isTight(growth),
  );

const ROWS = {
  async size() {
    const [file, engine] = [fileSize('dist/clock-solitaire.min.js'), await engineSize()];
    row(
      '`clock-solitaire.min.js`, gzipped',
      kB(file),
      `${kB(FILE_LIMIT)} (aim ${kB(FILE_TARGET)})`,
      file <= FILE_LIMIT,
    );
    row('`deal` and `play` in a bundle, gzipped', kB(engine), kB(ENGINE_LIMIT), engine <= ENGINE_LIMIT);
  },
  async idle(pages) {
    const { running, requests } = await idleness(pages);
    row('Requests after the script', requests, 0, !requests);
    row('Timers, frame callbacks and animations when idle', running, 0, !running);
  },
  async paint(pages) {
    const [first, later] = await firstPaint(pages);
    againstChess('Creation to painted board, first on a page', first, RATIOS.firstPaint);
    againstChess('The same, later ones', later, RATIOS.laterPaint);
  },
  async fold(pages) {
    const [first, later] = await firstPaint(pages, 5000);
    againstChess('Creation below the fold, first on a page', first, RATIOS.belowFold);
    againstChess('The same, later ones', later, RATIOS.belowFold);
  },
  flip: async (pages) => againstChess('Main-thread time a flip', (await flipCost(pages))[0], RATIOS.flip),
  async tap(pages) {
    const [[game, chess]] = await tapDelay(pages);
    row('A tap to the next paint, CPU 4× slower', against(game, chess), 'none');
  },
  async frames(pages) {
    const [[game, chess, release], longTasks] = await smoothness(pages);
    const measured = `${game} (${PLAIN_RELEASE} ${release}; chessboard ${chess})`;
    row(
      'Late frames in fast autoplay, CPU 4× slower',
      measured,
      `no more than ${PLAIN_RELEASE}`,
      game <= release,
    );
    row(
      'Long tasks in the same',
      `${longTasks[0]} (chessboard ${longTasks[1]})`,
      'no more than it',
      longTasks[0] <= longTasks[1],
    );
  },
  async load(pages) {
    const [blocking, [shift]] = await pageLoad(pages);
    againstChess('Blocking in a page load, CPU 4× slower', blocking, RATIOS.blocking);
    row('Layout shift in the same', shift, 0, !shift);
  },
  async crowd(pages) {
    const [ten, hundred] = [await crowd(pages, 10), await crowd(pages, 100)];
    const { games, heard, animating } = hundred.offScreen;
    const met = hundred.time <= 11 * ten.time && hundred.heap <= 11 * ten.heap;
    row(
      '100 elements against 10',
      `${times(hundred.time, ten.time)} time, ${times(hundred.heap, ten.heap)} heap`,
      '11×',
      met,
    );
    row(
      'Those off screen, each flipped',
      `${animating} of ${games} animate, ${heard} heard`,
      'none, all',
      !animating && heard === games,
    );
  },
  async leaks(pages) {
    leak('Left by 1,000 looped games', await loopedGames(pages));
    leak('Left by 200 mounts and removals', await mounts(pages));
  },
  simulate() {
    const { perSecond, lead, scaling, heap } = simulation();
    row(
      '`simulate` against a plain loop',
      `${times(lead, 1)} (${(perSecond / 1e6).toFixed(1)} million games a second)`,
      '5×',
      lead >= 5,
    );
    row(
      'Ten times the games',
      `${times(scaling, 1)} time, ${kB(heap)} heap`,
      '11×, flat',
      scaling <= 11 && heap < 500_000,
    );
  },
};

const pages = await startPages();
console.log(
  `${cpus().length} × ${cpus()[0].model}; Node ${process.versions.node}; Chromium ${pages.browser.version()}\n`,
);
console.log('| What | Measured | Target | Met |\n| --- | --- | --- | --- |');
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS))
  await ROWS[name](pages);
await pages.close();

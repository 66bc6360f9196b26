// Which test files run, and where. A file's folder and the end of its name say most of it.
import { existsSync, readdirSync, statSync } from 'node:fs';

/** Rooms of src/ with no DOM, and the checks of the source itself. Their tests need only the built modules. */
const LOGIC = ['engine', 'settings', 'storage', 'game', 'locales', 'source'];

/** `npm test` leaves these out, to fit its time on two cores. */
const LONG = [/^test\/sweeps\//, /^test\/api\/(any-order|double-taps|focus|match-turns|typing)\./];

const isAmong = (patterns, file) => patterns.some((pattern) => pattern.test(file));
const folderOf = (file) => file.split('/')[1];
const isTest = (file) => /\.(test|node)\.js$/.test(file);

export const runsInBrowser = (file) => file.endsWith('.test.js');
export const isLogic = (file) => LOGIC.includes(folderOf(file));
export const needsDemo = (file) => folderOf(file) === 'demo';

/** What `npm test` runs with no flag. */
export const isQuick = (file) =>
  runsInBrowser(file) ? !isAmong(LONG, file) : isLogic(file) || folderOf(file) === 'readme';

/** test/api tries the game's own rules at length, which no browser changes, so one engine is enough. */
export const needsEveryEngine = (file) => folderOf(file) !== 'api';

const walk = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => (name === 'node_modules' ? [] : walk(`${path}/${name}`)))
    : [path];

/** The test files at a path, which may be a folder's. */
export function testsAt(path) {
  if (!existsSync(path)) throw new Error(`There is no file or folder "${path}".`);
  const files = walk(path).filter(isTest);
  if (!files.length) throw new Error(`"${path}" holds no tests. Their names end in .test.js or .node.js.`);
  return files;
}

// npm run compare -- <commit or tag>… [--seed <number>] [--scripts <count>]
// Tries both promises of compatibility against each release. What is new since the release is allowed.
import { parseArgs } from 'node:util';
import { startPages } from '../helpers/pages.js';
import { difference } from './difference.js';
import { packageCases } from './package.js';
import { builtRelease, commitOf, readSide } from './release.js';
import { scriptCases } from './scripts.js';
import { storageCases } from './storage.js';
import { openTab } from './tab.js';

const SHOWN = 5;

function readRequest() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seed: { type: 'string', default: '1' }, scripts: { type: 'string', default: '300' } },
  });
  if (!positionals.length) throw new Error('Name a release: npm run compare -- <commit or tag>');
  for (const [name, value] of Object.entries(values))
    if (!/^[1-9]\d*$/.test(value))
      throw new Error(`--${name} is "${value}", but must be a whole number from 1.`);
  return {
    releases: positionals.map((name) => [name, commitOf(name)]),
    options: { seed: Number(values.seed), scripts: Number(values.scripts) },
  };
}

/** A case is `{ name, read, given }`, where `read(side)` must give on our side all that it gives on the release's. */
async function tryCases(title, cases, released, current) {
  let broken = 0;
  for (const { name, read, given } of cases) {
    const was = await read(released);
    let found;
    try {
      found = difference(was, await read(current));
    } catch (error) {
      found = `now throws: ${error.message}`;
    }
    if (found && ++broken <= SHOWN)
      console.log(`  ${name}: ${found}${given ? `\n    given ${JSON.stringify(given)}` : ''}`);
  }
  console.log(`${broken ? '✖' : '✔'} ${title}: ${cases.length - broken} of ${cases.length} agree`);
  return !broken;
}

async function compareWith(name, commit, options) {
  console.log(`\nAgainst ${name}`);
  const [released, current] = [builtRelease(commit), '.'].map(readSide);
  const pages = await startPages();
  try {
    for (const side of [released, current]) side.tab = await openTab(pages, side, released.events);
    const kept = [
      await tryCases('The package and its deals', packageCases(options), released, current),
      await tryCases('Scripts of calls', scriptCases(released, options), released, current),
      await tryCases('What the release stored', await storageCases(released, current), released, current),
    ].every(Boolean);
    console.log(kept ? `Both promises to ${name} are kept.` : `A promise to ${name} is broken.`);
    if (!kept) process.exitCode = 1;
  } finally {
    await pages.close();
  }
}

try {
  const { releases, options } = readRequest();
  for (const [name, commit] of releases) await compareWith(name, commit, options);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

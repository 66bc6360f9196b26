// The names that a release gave out, and its engine's results.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { GAME, MATCH } from './release.js';

const KINDS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

const asSet = (names) => Object.fromEntries(names.map((name) => [name, 'there']));
const load = (side, entry) => import(pathToFileURL(side.fileOf(entry)));

/** The names that each entry's declarations export: types as well as values. */
function declaredNames(side) {
  const typed = side.entries
    .map((entry) => [entry, side.fileOf(entry, 'types')])
    .filter(([, file]) => file.endsWith('.d.ts'));
  const program = ts.createProgram(
    typed.map(([, file]) => file),
    { noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const namesIn = (file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map(({ name }) => name);
  return Object.fromEntries(typed.map(([entry, file]) => [entry, asSet(namesIn(file))]));
}

export function packageCases({ seed }) {
  const seeds = Array.from({ length: 2000 }, (_, n) => `${seed} ${'é♣𝄞x'.repeat(n % 7)}${n}`).concat(
    'y'.repeat(1000),
  );
  const engine = (name, read) => ({ name, read: async (side) => read(await load(side, './engine')) });
  const bySeed = (name, read) =>
    engine(name, (exports) =>
      Object.fromEntries(seeds.map((seed) => [`"${seed.slice(0, 40)}"`, read(exports, seed)])),
    );
  return [
    {
      name: 'entries',
      read: (side) => asSet(side.entries.filter((entry) => existsSync(side.fileOf(entry)))),
    },
    { name: 'declared names', read: declaredNames },
    ...['.', './match', './engine'].map((entry) => ({
      name: `exports of ${entry}`,
      read: async (side) => asSet(Object.keys(await load(side, entry))),
    })),
    ...[GAME, MATCH].map((tag) => ({
      name: `<${tag}>`,
      read: (side) => Object.fromEntries(KINDS.map((kind) => [kind, asSet(side.namesOf(tag, kind))])),
    })),
    engine('lengthOdds', ({ lengthOdds }) => lengthOdds()),
    bySeed('deal', ({ deal }, seed) => deal(seed)),
    bySeed('winnableSeed', ({ winnableSeed }, seed) => winnableSeed(seed)),
    bySeed('explain', ({ deal, explain }, seed) => explain(deal(seed))),
    bySeed('play', ({ deal, play }, seed) => [play(deal(seed)), play(deal(seed), { variant: 'watch' })]),
  ];
}

// The release plays and stores. Then each side opens those records, and plays on.
import { GAME, MATCH } from './release.js';

const PLAYS = [
  { attributes: { seed: 'a', timer: '' }, steps: [['flips', 9], ['wait', 4000], ['undo'], ['pause']] },
  { attributes: { seed: '42', variant: 'watch' }, steps: [['flips', 43], ['placeRightly'], ['pause']] },
  {
    attributes: { seed: 'c', mode: 'place', timer: '90', winnable: '' },
    steps: [['placeRightly'], ['place', 1], ['place', 2], ['wait', 2500], ['pause']],
  },
  // A win against the stopwatch, for the best time and the streak.
  {
    attributes: { seed: '13', mode: 'place', timer: '' },
    steps: [
      ...Array(52)
        .fill([['placeRightly'], ['wait', 700]])
        .flat(),
      ['newGame', 'd'],
      ['placeRightly'],
      ['pause'],
    ],
  },
  // It ends before its restart, because the first release alone counted no restarted game.
  { attributes: { seed: 'r' }, steps: [['finish'], ['restart'], ['flips', 2], ['pause']] },
  { attributes: { daily: '' }, steps: [['finish']] },
  {
    attributes: { seed: 'e' },
    steps: [['finish'], ['newGame', 'f'], ['finish'], ['newGame', 'g'], ['flips', 3], ['pause']],
  },
  {
    attributes: { day: '2024-02-28' },
    steps: [['finish'], ['set', 'day', '2024-02-29'], ['finish'], ['newGame', 'p'], ['flips', 4], ['pause']],
    later: { day: '2024-02-29' },
  },
  {
    tag: MATCH,
    attributes: { seed: 'm', players: '3', rounds: '2', speed: '10' },
    steps: [['play'], ['wait', 12_000], ['pause']],
  },
];

const parsed = (stored) =>
  Object.fromEntries(Object.entries(stored).map(([key, text]) => [key, JSON.parse(text)]));
const versionOf = (stored) => Object.values(parsed(stored))[0]?.version;

async function casesOf({ tag = GAME, attributes, steps, later }, released, current) {
  if (!Object.keys(attributes).every((name) => released.namesOf(tag, 'attributes').includes(name))) return [];
  const given = { ...attributes, ...later };
  const playing = { tag, attributes: { ...attributes, persist: 'kept' }, steps };
  const { stored } = await released.tab.perform(playing);

  async function open(side) {
    const script = { tag, attributes: { ...given, persist: 'kept' }, steps: [['finish']], stored };
    const { trace, stored: after } = await side.tab.perform(script);
    if (!trace[0].events.some(({ resumed }) => resumed)) throw new Error('The game did not resume.');
    // The first release shows its statistics only in storage.
    const { played, won, lengths } = trace.at(-1).stats ?? parsed(after)['clock-solitaire:stats:kept'] ?? {};
    return { step: trace, played, won, lengths };
  }
  const cases = [{ name: 'opening', read: open }];

  // The release takes any record of its own version for one that it can read, so those keep every field.
  if (versionOf((await current.tab.perform(playing)).stored) === versionOf(stored))
    cases.push({ name: 'storing', read: async ({ tab }) => parsed((await tab.perform(playing)).stored) });

  for (const method of ['restore', 'merge'].filter((name) => released.has(tag, name))) {
    const saving = await released.tab.perform({ tag, attributes, steps: [...steps, ['save']] });
    const script = { tag, attributes: given, steps: [[method, saving.trace.at(-1).returned], ['finish']] };
    async function read({ tab }) {
      const { trace } = await tab.perform(script);
      if (trace[1].returned !== true) throw new Error('The record was refused.');
      return { step: trace };
    }
    cases.push({ name: `${method}()`, read });
  }
  return cases.map((each) => ({ ...each, given }));
}

export async function storageCases(released, current) {
  const cases = [];
  for (const play of PLAYS) cases.push(...(await casesOf(play, released, current)));
  return cases;
}

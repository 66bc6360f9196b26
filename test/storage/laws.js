// What a player may expect at any time. Each law compares the game with itself, or with what the player has done.
import assert from 'node:assert/strict';
import { daysUnderWay } from '../helpers/days-link.js';
import { isBegun, isOver, nameOf, seedOf } from './devices.js';

/** All that the player sees. A game that has ended comes back at its end, wherever the player had looked back to. */
const tableOf = (tab) => ({
  seed: tab.game.seed,
  cards: [tab.view.result ? 0 : tab.game.flips.length, tab.game.seen],
  result: tab.view.result?.outcome,
  standings: tab.model.standings,
});

/** The exceptions in the manual's "What resumes". */
function givesWay(device, tab) {
  const { view, game, stats, store } = tab;
  if (view.match) return !view.match.begun && !store.values.seed && !tab.model.dealer.saved.isStored;
  if (game.day)
    return (
      game.day !== device.today ||
      (game.day in stats.days && game.seen !== stats.days[game.day]) ||
      (game.day in stats.days && !isOver(tab))
    );
  return !isBegun(tab) || isOver(tab) || (view.daily && view.daily.date !== device.today);
}

function aReloadChangesNothing(device, tab, verb) {
  if (!nameOf(tab)) return;
  const again = device.probe(tab.store.hostValues);
  assert.deepEqual(again.stats, tab.stats);
  if (givesWay(device, tab)) return;
  // A match that nobody has begun takes the names that were typed last, which may have been elsewhere.
  const names = isBegun(tab) || verb === 'rename' ? {} : { standings: null };
  assert.deepEqual({ ...tableOf(again), ...names }, { ...tableOf(tab), ...names });
}

function goingAwayAndBackChangesNothing(device, tab) {
  if (!nameOf(tab)) return;
  const { seed = null, persist } = tab.store.hostValues;
  const trips = [
    (probe) => probe.hide().show(),
    (probe) => probe.set({ seed: 'elsewhere' }).set({ seed }),
    (probe) => probe.set({ persist: 'somebody' }).set({ persist }),
    (probe) => (probe.game.day ? probe.toPractice().toDay() : probe),
    (probe) => (probe.view.daily?.practice ? probe.toDay().toPractice() : probe),
  ];
  const probe = device.probe(tab.store.hostValues);
  if (!isBegun(probe)) return;
  const before = [tableOf(probe), probe.stats];
  for (const trip of trips) assert.deepEqual([tableOf(trip(probe)), probe.stats], before, `${trip}`);
}

/** Plays out whatever is in the way, and asks for more. */
function reaches(probe, seed) {
  for (let tries = 0; tries < 60; tries++) {
    if (seedOf(probe) === seed) return isBegun(probe);
    const isPractice = probe.view.daily && !/^\d{4}-/.test(seed);
    if (isPractice && probe.game.day) probe.toPractice();
    else if (probe.view.daily) probe.finish().toDay();
    else if (probe.view.match?.over) probe.press('new');
    else probe = probe.finish().reload();
  }
  return false;
}

function aGameUnderWayCanBeReached(device, tab) {
  if (!nameOf(tab)) return;
  for (const [seed, page] of device.ledgerAt(tab).begun)
    if (!device.closed.has(seed))
      assert.ok(reaches(device.probe(page), seed), `${seed} on ${JSON.stringify(page)}`);
}

function screensAgree(device, tab) {
  if (!tab.game.day) return;
  const { day } = tab.game;
  const { days } = tab.stats;
  const isReplay = tab.model.current.restarted;
  // Another device's time-out does not take the cards from a race that has already beaten it.
  const hasBeatenScore = tab.game.seen > days[day];
  if (isOver(tab) || !(isReplay || hasBeatenScore)) assert.equal(isOver(tab), day in days);
  // The calendar marks a day's deal that is under way. A race has its mark among the games.
  if (isBegun(tab) && !(day in days) && tab.game.remaining === null)
    assert.ok(daysUnderWay(tab.save()).some(([date]) => date === day));
  if (!nameOf(tab)) return;
  for (const date of new Set([device.today, ...Object.keys(days)]))
    assert.equal(isOver(device.probe({ ...tab.store.hostValues, day: date }).toDay()), date in days, date);
}

function playIsOnePlayersOwn(device, tab) {
  const { traces, live } = device.ledgerAt(tab);
  const { stats, view } = tab;
  const stored = tab.save().games;
  const shown = [
    ...(isBegun(tab) ? [seedOf(tab)] : []),
    ...Object.keys(stats?.days ?? {}),
    ...stored.filter((game) => (game.game ?? game).seen).map(({ seed }) => seed),
    ...[view.match?.typed, ...stored.map(({ names }) => names)].flat().filter(Boolean),
  ];
  assert.deepEqual(
    shown.filter((trace) => !traces.has(trace)),
    [],
    'it is somebody else’s',
  );
  if (!stats) return;
  const count = (endings) => new Set(endings.map(({ seed, variant }) => `${seed} ${variant}`)).size;
  assert.ok(stats.played <= traces.size, 'more was counted than was played');
  assert.ok(
    stats.played >= count(live) && stats.won >= count(live.filter(({ won }) => won)),
    'an ending is lost',
  );
}

function whatWasErasedCannotBeRead(device, tab, verb) {
  const texts = [...device.items].filter(([key]) => key.endsWith(`:${nameOf(tab)}`)).map(([, text]) => text);
  if (verb === 'forget') assert.deepEqual(texts, []);
  const saved = tab.save();
  const records = [saved, saved.stats ?? {}, ...texts.map((text) => JSON.parse(text))];
  const ended = records
    .flatMap(({ games = [], game = [] }) => [games, game].flat())
    .filter(({ outcome }) => outcome);
  const { endings, live } = device.ledgerAt(tab);
  const isErased = (seed) =>
    [endings, live].map((all) => [...all].some((each) => each.seed === seed)).join() === 'true,false';
  // A date may have come back by a days link, which the ledger does not follow.
  assert.deepEqual(
    ended.filter(({ seed, day, setAside }) => isErased(seed) && (setAside || !day)),
    [],
  );
  if (verb !== 'erase') return;
  assert.deepEqual(ended, []);
  // In the format, "-" stands for no score.
  for (const { results = '', days = {} } of records) {
    assert.match(results, /^(\w{8}-\S+ ?)*$/);
    assert.match(Object.values(days).join(''), /^[\d-]*$/);
  }
}

export const LAWS = [
  aReloadChangesNothing,
  goingAwayAndBackChangesNothing,
  aGameUnderWayCanBeReached,
  screensAgree,
  playIsOnePlayersOwn,
  whatWasErasedCannotBeRead,
];

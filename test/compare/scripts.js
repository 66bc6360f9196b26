// Seeded scripts of calls and attribute changes. Each must give the same events, in order, and the same state.
import fc from 'fast-check';
import { GAME, MATCH } from './release.js';

const oneOf = fc.constantFrom;
const upTo = (max, min = 0) => fc.integer({ min, max });
const step = (name, ...given) => fc.tuple(fc.constant(name), ...given);
const seed = upTo(1e6).map((n) => `s${n}`);

const COMMON = {
  seed,
  speed: oneOf('2', 'fast', '500ms', '0,5', '500', null),
  timer: oneOf('', '5', '1:30', 'off', 'soon', null),
  mode: oneOf('place', 'flip', null),
  variant: oneOf('watch', 'watch', 'sundial', 'travelers', null),
  autoplay: oneOf('', null, null, null),
  hint: oneOf('2', 'off', null),
};
const ATTRIBUTES = {
  [GAME]: { ...COMMON, winnable: oneOf('', null, null) },
  [MATCH]: { ...COMMON, players: oneOf('2', '3', 'North; South'), rounds: oneOf('1', '2') },
};

/** Each step, with the method that it needs. */
const CALLS = [
  ...['play', 'pause', 'resume', 'finish', 'undo', 'restart'].map((name) => [name, step(name)]),
  ['flip', step('flips', upTo(70, 1))],
  ['flip', step('flips', upTo(3, 1))],
  ['place', step('placeRightly')],
  ['place', step('placeRightly')],
  ['place', step('place', upTo(13, 1))],
  ['seek', step('seek', upTo(54))],
  ['newGame', step('newGame', seed)],
  ['newMatch', step('newMatch', seed)],
];

function scriptsFor(tag, released) {
  const values = Object.entries(ATTRIBUTES[tag]).filter(([name]) =>
    released.namesOf(tag, 'attributes').includes(name),
  );
  const anyStep = fc.oneof(
    fc.oneof(...values.map(([name, value]) => step('set', fc.constant(name), value))),
    step('wait', upTo(9000)),
    step('wait', upTo(60_000)),
    step('move'),
    ...CALLS.filter(([method]) => released.has(tag, method)).map(([, call]) => call),
  );
  return fc.record({
    tag: fc.constant(tag),
    attributes: fc
      .record(Object.fromEntries(values))
      .map((all) => Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null))),
    steps: fc.array(anyStep, { minLength: 14, maxLength: 14 }),
  });
}

/** Once a script has led to a random deal, the two sides rightly part. */
function untilRandom(trace) {
  const random = trace.findIndex(({ game }) => !/^s\d+(\/|$)/.test(game.seed));
  return random < 0 ? trace : trace.slice(0, random);
}

/** Up to 2.0.0 a deal's first result counted, and not its best. So after a second try only `played` must agree. */
function withoutFirstResults(trace, { steps }) {
  const restart = steps.findIndex(([name]) => name === 'restart');
  const endsAgain = ({ events }, at) => at > restart && events.some(({ type }) => type === 'clock-end');
  const again = restart < 0 ? -1 : trace.findIndex(endsAgain);
  return trace.map((state, at) =>
    again < 0 || at < again || !state.stats ? state : { ...state, stats: { played: state.stats.played } },
  );
}

export function scriptCases(released, { seed, scripts }) {
  const any = fc.oneof({ arbitrary: scriptsFor(GAME, released), weight: 4 }, scriptsFor(MATCH, released));
  return fc.sample(fc.noBias(any), { seed, numRuns: scripts }).map((given, at) => ({
    name: `script ${at + 1}`,
    given,
    read: async ({ tab }) => ({
      step: withoutFirstResults(untilRandom((await tab.perform(given)).trace), given),
    }),
  }));
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { enMatch, enMatchOptional } from '../../dist/locales/en-match.js';
import english from '../../dist/locales/en.js';
import { registerLocale, registry } from '../../dist/words/registry.js';
import { Translator } from '../../dist/words/translator.js';
import { TRANSLATIONS } from '../helpers/languages.js';

const registeredByEnglish = registry.languages.size;
/** Why? may name a card in either of two ways. */
const places = (phrase, key) =>
  [...new Set((phrase.other ?? phrase).match(/\{\w+\}/g))]
    .map((place) => (key.startsWith('why') ? place.replace('rank', 'card') : place))
    .sort();

function warningsOf(t, lang, words) {
  const { mock } = t.mock.method(console, 'warn', () => {});
  registerLocale(lang, words);
  mock.restore();
  return mock.calls.map((call) => call.arguments[0]);
}

test('importing the English changes nothing, and registering it raises no warning', (t) => {
  assert.equal(registeredByEnglish, 0);
  assert.deepEqual(warningsOf(t, 'nl', english), []);
});

test('the file with every language has each one that is in src/locales', () => {
  const imported = readFileSync('src/all.ts', 'utf8').match(/(?<=locales\/).*(?=\.js)/g);
  assert.deepEqual(imported.sort(), TRANSLATIONS);
});

for (const code of TRANSLATIONS) {
  test(`${code} has every text, with the same placeholders as English`, async (t) => {
    await import(`../../dist/locales/${code}.js`);
    const words = registry.languages.get(code);
    assert.deepEqual(Object.keys(words).sort(), Object.keys(english).sort());
    for (const key of Object.keys(english))
      assert.deepEqual(places(words[key], key), places(english[key], key), key);
    assert.deepEqual(warningsOf(t, code, words), []);
  });
}

test('a slip gets a warning that names it, and the rest is registered', (t) => {
  const words = {
    flop: 'Draai',
    flip: 'Draai',
    seed: 'Spel {zaad}',
    winCount: { one: '{name}', other: '{n}' },
    suits: 'klaveren ruiten harten schoppen',
  };
  assert.deepEqual(
    warningsOf(t, 'nl', words).map((warning) => warning.replace('registerLocale("nl"): the text ', '')),
    [
      '"flop" is not one that the game has.',
      '"seed" has no placeholder {zaad}.',
      '"winCount" has no placeholder {name}.',
      '"suits" needs 4 items between commas.',
    ],
  );
  assert.equal(new Translator('nl').say('flip'), 'Draai');
});

test('a list may have any script’s commas', (t) => {
  assert.deepEqual(
    warningsOf(t, 'ja', { suits: 'クラブ、ダイヤ，ハート،スペード', card: '{suit}の{rank}' }),
    [],
  );
  assert.deepEqual(
    ['2C', '2D', '2H', '2S'].map((code) => new Translator('ja').card(code)),
    ['クラブの2', 'ダイヤの2', 'ハートの2', 'スペードの2'],
  );
});

test('a card or a pile that begins a sentence has a capital, and a name stays as typed', () => {
  const words = new Translator('en');
  const [card, pile] = ['aas van harten', 'één uur'];
  assert.equal(words.say('turned', { card, pile }), 'Aas van harten. Één uur.');
  assert.equal(words.say('promptHint', { card, pile }), 'Aas van harten goes here: één uur.');
  assert.equal(words.say('seed', { seed: 'abc' }), 'Deal abc');
  registerLocale('af', { turn: '{name} speel' });
  assert.equal(new Translator('af').say('turn', { name: 'de Vries' }), 'de Vries speel');
});

test('a translator is told which texts are only for matches', () => {
  const marked = (file) => readFileSync(file, 'utf8').match(/Matches only\./g)?.length ?? 0;
  const count = Object.keys({ ...enMatch, ...enMatchOptional }).length;
  assert.deepEqual([marked('src/locales/en-match.ts'), marked('src/locales/en-game.ts')], [count, 0]);
  assert.ok(readFileSync('docs/languages.md', 'utf8').includes(`${count}`));
  assert.deepEqual(Object.keys(english).slice(-count), Object.keys({ ...enMatch, ...enMatchOptional }));
});

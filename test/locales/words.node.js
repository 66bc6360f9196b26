import assert from 'node:assert/strict';
import { test } from 'node:test';
import { enMatch, enMatchOptional } from '../../dist/locales/en-match.js';
import { en, enOptional } from '../../dist/locales/en.js';

const english = { ...en, ...enOptional, ...enMatch, ...enMatchOptional };
const places = (phrase) => [...new Set((phrase.other ?? phrase).match(/\{\w+\}/g))].sort();

for (const code of ['de', 'fr', 'es', 'ar']) {
  test(`${code} has every text, with the same placeholders as English`, async () => {
    const words = (await import(`../../dist/locales/${code}.js`))[code];
    assert.deepEqual(Object.keys(words).sort(), Object.keys(english).sort());
    for (const key of Object.keys(english)) assert.deepEqual(places(words[key]), places(english[key]), key);
  });
}

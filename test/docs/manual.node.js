import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import * as engine from '../../dist/engine/index.js';
import { ACTIONS } from '../../dist/game/actions.js';
import { ClockSolitaire } from '../../dist/index.js';
import { ClockSolitaireMatch } from '../../dist/match/index.js';

const read = (file) => readFileSync(file, 'utf8');
const [game, match] = JSON.parse(read('dist/custom-elements.json')).modules.map(
  ({ declarations }) => declarations[0],
);
const names = (items) => items.map(({ name }) => name).sort();
const section = (text, heading) =>
  text.split(`\n${heading}\n`)[1].split(new RegExp(`\n${heading.split(' ')[0]} `))[0];
/** The names in the first column of a section's table. */
const listed = (text) =>
  [...text.matchAll(/^\| (`.*?) \|/gm)]
    .flatMap(([, cell]) => [...cell.matchAll(/`([\w-]+)/g)].map(([, name]) => name))
    .sort();

for (const [element, Class, attributes, scripting] of [
  [game, ClockSolitaire, section(read('docs/attributes.md'), '## All the attributes'), read('docs/api.md')],
  [match, ClockSolitaireMatch, section(read('docs/match.md'), '## Attributes'), read('docs/match.md')],
]) {
  test(`the manual, the manifest and the class agree on <${element.tagName}>`, () => {
    const fields = element.attributes.map(({ fieldName }) => fieldName);
    const events = element.events.filter(
      (event) => element === game || !names(game.events).includes(event.name),
    );
    assert.deepEqual(listed(attributes), names(element.attributes));
    assert.deepEqual([...Class.observedAttributes].sort(), names(element.attributes));
    assert.deepEqual(
      listed(section(scripting, '## Methods and properties')),
      names(element.members).filter((name) => !fields.includes(name)),
    );
    assert.deepEqual(listed(section(scripting, '## Events')), names(events));
  });
}

test('the scripting page lists every action', () => {
  const table = read('docs/api.md').split('These are the actions:')[1].split('###')[0];
  assert.deepEqual(
    [...table.matchAll(/`(\w+)`/g)].map(([, name]) => name).sort(),
    Object.keys(ACTIONS).sort(),
  );
});

test('the styling page and the manifest agree', () => {
  const page = read('docs/styling.md');
  assert.deepEqual(listed(section(page, '## Custom properties')), names(game.cssProperties));
  assert.deepEqual(listed(section(page, '## Parts')), names(match.cssParts));
  assert.deepEqual(listed(section(page, '## Slots')), names(game.slots));
});

test('the engine’s page lists its exports', () => {
  assert.deepEqual(listed(section(read('docs/engine.md'), '## Functions')), Object.keys(engine));
});

const anchorsIn = (file) =>
  [...read(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads somewhere', () => {
  for (const doc of [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ]) {
    for (const [link, target, anchor] of read(doc).matchAll(/\]\(([^)#]*)#?([^)]*)/g)) {
      const file = target ? join(dirname(doc), target) : doc;
      assert.ok(existsSync(file) && (!anchor || anchorsIn(file).includes(anchor)), `${doc}: ${link}`);
    }
  }
});

// The game in a host's unit tests, where there is no browser.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { documentedDeal } from '../engine/documented-deal.js';
import { documented, hostProject, run, TOOLS } from './project.js';

const { folder, write } = hostProject();

/** Three tests. `tools` gives them `test` and `expect`, and loads both tags. */
const playThrough = (tools) => `${tools}
  const until = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

  test.each([
    '<clock-solitaire seed="42" persist sound timer card-faces="{card}.svg"></clock-solitaire>',
    '<clock-solitaire seed="42" mode="place" variant="travellers" layout="board"></clock-solitaire>',
    '<clock-solitaire-match seed="42" players="2" rounds="2"></clock-solitaire-match>',
  ])('%s plays by itself, opens its panels, shares and leaves', async (html) => {
    document.body.innerHTML = html;
    const game = document.body.firstChild;
    const find = (part) => game.shadowRoot.querySelector('[part~=' + part + ']');
    game.speed = 60;
    game.play();
    while (game.game.seen <= 2) await until(game, 'clock-flip');
    game.finish();
    await game.settled;
    expect(find('result')).not.toBeNull();
    game.show('why');
    await game.settled;
    game.show('help');
    await game.settled;
    expect(find('panel').textContent).toMatch(/King/);
    const shared = [];
    document.addEventListener('clock-share', (event) => shared.push(event));
    game.share();
    expect(shared).toHaveLength(1);
    game.focus();
    game.remove();
    await game.settled;
  });`;

write('game.test.js', documented('game.test.js'));
write('more.test.js', playThrough(`import { expect, test } from 'vitest'; import 'clock-solitaire/match';`));

for (const environment of ['happy-dom', 'jsdom']) {
  test(`Vitest in ${environment}: the documented test passes, and both tags play to the end`, () => {
    const options = ['run', '--environment', environment, '--no-color', '--reporter=default'];
    const report = run(folder, process.execPath, `${TOOLS}/vitest/vitest.mjs`, ...options);
    assert.match(report, /Tests +4 passed \(4\)/);
  });
}

/** Runs one file of `count` tests. Jest only prints what jsdom reports, and what goes wrong at teardown. */
function expectJestToPass(files, count, ...options) {
  const project = hostProject();
  for (const [file, text] of Object.entries({ 'package.json': '{}', ...files })) project.write(file, text);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [`${TOOLS}/jest/bin/jest.js`, '--no-colors', '--cacheDirectory=cache', ...options],
    { cwd: project.folder, encoding: 'utf8' },
  );
  const report = stdout + stderr;
  assert.equal(status, 0, report);
  assert.match(report, new RegExp(`Tests: +${count} passed, ${count} total`));
  assert.doesNotMatch(report, /●|Error|console\.|did not exit/);
}

test('stock Jest: the single file deals every seed as documented, and may be left playing', () => {
  const seeds = ['42', 'café ♣', '🂡 100%', 'a\uDE00\uD83Db'];
  const code = `${playThrough(`require('clock-solitaire/dist/clock-solitaire.all.min.js');`)}
    test.each(${JSON.stringify(seeds.map((seed) => [seed, documentedDeal(seed)]))})('deals %#', (seed, deck) => {
      const [seeded, stacked] = [{ seed }, { deck }].map((source) => {
        const game = Object.assign(document.createElement('clock-solitaire'), source);
        game.finish();
        return game.game.flips;
      });
      expect(seeded).toEqual(stacked);
    });
    test('is left playing', async () => {
      document.body.innerHTML = '<clock-solitaire autoplay timer persist="left" speed="60"></clock-solitaire>';
      expect((await until(document, 'clock-flip')).detail.index).toBe(1);
    });`;
  expectJestToPass({ 'game.test.js': code }, 8, '--env=jsdom');
});

test('Jest with the documented settings: the documented test passes, and the package can be required', () => {
  const code = `${documented('game.test.js').replace(/import .* 'vitest';/, '')}
    ${playThrough(`require('clock-solitaire/match'); require('clock-solitaire/locales/de');`)}
    test('exports', () => {
      expect(require('clock-solitaire').ClockSolitaire).toBe(customElements.get('clock-solitaire'));
      expect(require('clock-solitaire/engine').deal(42)[0]).toBe('4H');
    });`;
  expectJestToPass({ 'game.test.js': code, 'jest.config.cjs': documented('jest.config.cjs') }, 5);
});

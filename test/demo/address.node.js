// One reader serves the play page, embed.html and the playground. Its cases are here, and each page is tried once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { withoutTracking } from '../../dist/controllers/tracking.js';
import { gameOn } from '../helpers/pages.js';
import { DAY, go, open, PHONE, table, titled } from './play.js';
import { shows, visit } from './site.js';
import { expectRefusals } from '../helpers/refusals.js';

// The package has it only inside embed.js.
const [{ text }] = buildSync({
  entryPoints: ['src/embed/address.ts'],
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const { readAddress, readAttribute } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

const NAMES = 'seed deal day timer sound players way dial accent four-color persist'.split(' ');
const read = (query) => readAddress(`https://example.com/${query}`, NAMES);
const valuesIn = (query) => Object.fromEntries(read(query).values);
const sharedBy = (game) =>
  game.evaluate((game) => {
    let url;
    game.addEventListener('clock-share', (event) => ((url = event.detail.url), event.preventDefault()));
    game.share();
    return new URL(url).search;
  });

test('the end of a sentence is no part of a value, unless the value could hold it', () => {
  for (const end of ['.', ')', ',', '/', ').', '!', '?', '”', '>', '。', '،']) {
    for (const [name, value] of [
      ['deal', '2030-01-15'],
      ['seed', '2030-01-15'],
      ['seed', '13'],
      ['deal', 't967-bhs2'],
      ['seed', 't967-bhs2/w4'],
      ['day', '2030-1-5'],
      ['way', 'race'],
      ['players', '3'],
      ['sound', 'off'],
      ['dial', 'teal'],
      ['dial', 'rgb(1,2,3)'],
    ])
      for (const after of ['', '&fbclid=x'])
        assert.deepEqual(valuesIn(`?${name}=${value}${end}${after}`), { [name]: value });
    assert.deepEqual(valuesIn(`?timer${end}`), { timer: '' });
    for (const name of ['seed', 'deal', 'persist'])
      assert.deepEqual(valuesIn(`?${name}=Jr${end}`), { [name]: `Jr${end}` });
  }
  for (const [open, close] of ['“”', '""', '„“', '«»', '‘’'])
    assert.deepEqual(readAttribute('timer', valuesIn(`?timer=${open}90${close}`).timer), { value: 90 });
  assert.deepEqual(valuesIn('?players=Al,Bo+Jr.'), { players: 'Al,Bo Jr.' });
});

test('capitals, HTML’s ampersands and a colour’s # lose nothing', () => {
  for (const and of ['&', '&amp;', '&amp;amp;', '&#038;', '&#38;', '&amp%3B'])
    assert.deepEqual(
      valuesIn(`?${['Seed=Ab', 'dial=#17523f', 'fourColor', 'ACCENT=#fff', 'timer=60'].join(and)}`),
      { seed: 'Ab', dial: '#17523f', 'four-color': '', accent: '#fff', timer: '60' },
    );
  assert.deepEqual(valuesIn('?seed=1&persist=#days=abc'), { seed: '1', persist: '' });
});

test('what is not understood is named, but tracking is not, and is not shared on', () => {
  const tracking = 'utm_source=a&fbclid=b&gclid=c&igsh=d&mc_eid=e&_ga=f&ref=g';
  assert.deepEqual(read(`?sede=1&${tracking}&x&&`).unknown, ['sede=1', 'x']);
  assert.equal(
    withoutTracking(`https://a.example/?seed=a%20b&${tracking}&timer#x`),
    'https://a.example/?seed=a%20b&timer#x',
  );
});

test('the play page opens what an address means, and says what it does not understand', async () => {
  const page = await open(PHONE);
  for (const [query, title, seed, note] of [
    ['?deal=2030-01-15.', 'A past day', '2030-01-15'],
    ['?Day=2030-1-5&utm_source=x', 'A past day', '2030-01-05'],
    ['?way=Travelers&amp;deal=2030-1-5', 'Travellers', '2030-1-5'],
    ['?players=8&deal=7', 'Match', '7/r1p1'],
    ['?way=clasic', 'Today’s deal', DAY, 'way=clasic'],
    ['?players=9&<b>=1', 'Today’s deal', DAY, '<b>=1, players=9'],
    ['?day=2030-02-30', 'Classic', '2030-02-30', 'day=2030-02-30'],
  ]) {
    await go(page, query);
    await titled(page, title);
    assert.deepEqual(
      [await table(page).evaluate(({ game }) => game.seed), await page.getByRole('note').allInnerTexts()],
      [seed, note ? [`This part of the link was not understood: ${note}`] : []],
    );
    assert.doesNotMatch(page.url() + (await sharedBy(table(page))), /utm|amp/);
  }
  assert.deepEqual(page.noise, []);
});

test('embed.html and the playground read the same address alike', async () => {
  expectRefusals();
  const query = '?dial=#17523f&amp;Seed=42&amp;utm_medium=x&amp;speeed=2&amp;timer=1:30).';
  const [embed, playground] = [await visit(`../dist/embed.html${query}`), await visit(query)];
  for (const page of [embed, playground]) {
    const game = page.locator('clock-solitaire');
    const dial = await game.evaluate((game) => getComputedStyle(game).getPropertyValue('--clock-dial'));
    const { seed, remaining } = await gameOn(page);
    assert.deepEqual([seed, remaining, dial], ['42', 90_000, '#17523f']);
    const shared = new URLSearchParams(await sharedBy(game));
    assert.deepEqual([...shared.keys()].sort(), ['dial', 'seed', 'timer']);
  }
  assert.match(embed.noise.join('\n'), /^embed.html: "speeed=2" is not accepted[^\n]*$/);
  await shows(playground, 'Not understood in the address, and left out: speeed=2');
});

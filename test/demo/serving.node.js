import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { BASE, expectAccessible, folder, pages, part, PHONE, visit } from './site.js';

function start(context, PORT) {
  const server = spawn(process.execPath, ['.config/start.js', folder], { env: { ...process.env, PORT } });
  context.after(() => server.kill());
  return server;
}

test('the server prints its address, serves the demo and nothing else, and tells of a port in use', async (context) => {
  const [address, port] = /http:\S+:(\d+)\//.exec(await once(start(context, '0').stdout, 'data'));
  assert.equal((await fetch(`${address}?timer`)).url, `${address}demo/?timer`);
  assert.equal((await fetch(`${address}demo/play?way=race`)).url, `${address}demo/play/?way=race`);
  for (const path of ['demo/odds.html', 'dist/clock-solitaire.min.js', 'dist/embed.html'])
    assert.equal((await fetch(address + path)).status, 200, path);
  for (const path of ['package.json', 'src/index.ts', 'demo/dom.ts', 'demo/..%2Findex.html'])
    assert.equal((await fetch(address + path)).status, 404, path);
  const [complaint] = await once(start(context, port).stderr, 'data');
  assert.match(`${complaint}`, new RegExp(`Port ${port} cannot be used`));
});

test('the folder opens on the playground, and every link stays inside it and leads somewhere', async () => {
  const page = await visit('../');
  await part(page, 'board').waitFor();
  const links = await page
    .getByRole('link')
    .evaluateAll((links) => links.map(({ href }) => href.split('?')[0]));
  for (const link of new Set(links)) {
    assert.ok(link.startsWith(`${pages.url}${BASE}/`), link);
    assert.equal((await fetch(link)).status, 200, link);
  }
  assert.deepEqual(page.noise, []);
});

for (const name of ['index', 'odds', 'newspaper', 'lesson', 'waiting', 'sidebar', 'play/index']) {
  test(`${name}.html is accessible and fits, light on a phone and dark on a desk`, async () => {
    const page = await visit(`${name}.html`, PHONE);
    await expectAccessible(page);
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.reload();
    await expectAccessible(page);
    assert.deepEqual(
      page.requests.filter((path) => !path.startsWith(`${BASE}/`)),
      [],
    );
  });
}

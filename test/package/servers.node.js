// The game on a server.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { gameOn, startPages, tapFlip } from '../helpers/pages.js';
import { hostProject } from './project.js';

const { folder, write, bundle, node } = hostProject();
const { open, close } = await startPages(folder);
after(close);

test('in Node, every entry imports, also after Lit and before it', () => {
  const entries = ['', '/match', '/engine', '/locales/ar', '/locales/en', '/react', '/vue', '/svelte'];
  const singles = ['/dist/clock-solitaire.min.js', '/dist/clock-solitaire.all.min.js', '/dist/embed.js'];
  const imports = (paths) => paths.map((path) => `await import('clock-solitaire${path}');`).join('');
  const defined = `console.log(customElements.get('clock-solitaire-match') === (await import('clock-solitaire/match')).ClockSolitaireMatch)`;
  assert.equal(node(`await import('lit'); ${imports(singles)} ${imports(entries)} ${defined}`), 'true');
  assert.equal(node(`${imports(singles)} ${imports(entries)} ${defined}`), 'true');
});

// The tags stand in the page, and also in another element, where hydration is deferred until its turn.
write(
  'page.js',
  `import { html, LitElement } from 'lit';
  import 'clock-solitaire/match';
  customElements.define('host-app', class extends LitElement {
    render() { return html\`<clock-solitaire seed=\${'nested'}></clock-solitaire>\` }
  });
  export const tags = html\`<clock-solitaire seed="42"></clock-solitaire>
    <clock-solitaire-match seed="1" players="Ann; Bo; Cy"></clock-solitaire-match>
    <clock-solitaire seed="bare" controls="none"></clock-solitaire>
    <clock-solitaire seed="board" layout="board"></clock-solitaire>\`;
  export const nested = html\`\${tags}<host-app></host-app>\`;`,
);
const rendered = (name) =>
  node(`import { render } from '@lit-labs/ssr'; import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
    import { ${name} } from './page.js'; console.log(collectResultSync(render(${name})))`);

const CLIENTS = {
  'the package': ['tags', `import './page.js'`],
  'the single file': ['tags', `import 'clock-solitaire/dist/clock-solitaire.all.min.js'`],
  'hydrate support': [
    'nested',
    `import '@lit-labs/ssr-client/lit-element-hydrate-support.js'; import './page.js'`,
  ],
};

for (const [name, [template, client]] of Object.entries(CLIENTS)) {
  test(`@lit-labs/ssr holds the tags' place, and with ${name} each deals one game there`, async () => {
    await bundle('client.js', client);
    const page = await open(
      `<script>deals = []; addEventListener('clock-deal', (event) => deals.push(event.composedPath()[0].seed))</script>
      <div style="width: 400px">${rendered(template)}</div>`,
    );
    const tags = page.locator('clock-solitaire, clock-solitaire-match');
    const heights = () => tags.evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
    const held = await heights();
    await page.addScriptTag({ url: '/client.js' });
    await tapFlip(page);
    await page.locator('[part~="3S"]').waitFor();
    await tags.last().evaluate((el) => (el.finish(), el.settled));
    await tags.last().locator('[part~=result]').waitFor();
    const seeds = ['1', '42', 'bare', 'board', ...(template === 'nested' ? ['nested'] : [])];
    assert.deepEqual((await page.evaluate('deals')).sort(), seeds);
    assert.equal(await page.locator('[part~=board]').count(), seeds.length);
    assert.deepEqual([(await gameOn(page)).seen, await heights(), page.noise], [1, held, []]);
  });
}

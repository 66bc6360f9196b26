// The package as compilers and editors see it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { ClockSolitaire } from '../../dist/index.js';
import { ClockSolitaireMatch } from '../../dist/match/index.js';
import { documented, hostProject, run, TOOLS } from './project.js';

const load = createRequire(TOOLS);
const { folder, write, installed } = hostProject();
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const names = (items) => items.map(({ name }) => name).sort();
const [game, match] = readJson(`${installed}/dist/custom-elements.json`).modules.map(
  ({ declarations }) => declarations[0],
);
const KEYWORD_ATTRIBUTES = ['mode', 'variant', 'theme', 'layout'];
const literalsIn = (type) => [...type.matchAll(/'(.*?)'/g)].map(([, value]) => value).sort();
const valuesOf = (attribute) => literalsIn(game.attributes.find(({ name }) => name === attribute).type.text);

const OPTIONS = {
  strict: true,
  noEmit: true,
  module: 'nodenext',
  target: 'es2021',
  jsx: 'react-jsx',
  types: [],
};
const { options } = ts.convertCompilerOptionsFromJson(OPTIONS, folder);
const sources = new Map();
const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getCurrentDirectory: () => folder,
  getCompilationSettings: () => options,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [...sources.keys()],
  getScriptVersion: (file) => sources.get(file) ?? '',
  getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(sources.get(file) ?? ts.sys.readFile(file) ?? ''),
});

/** Makes `code` the whole program, and gives its file's name. */
function edit(name, code) {
  sources.clear();
  sources.set(join(folder, name), code);
  return join(folder, name);
}

/** The errors in the program's own file and in the package's declarations. */
const errors = () =>
  service
    .getProgram()
    .getSourceFiles()
    .filter(({ fileName }) => fileName.startsWith(folder))
    .flatMap(({ fileName }) => [
      ...service.getSyntacticDiagnostics(fileName),
      ...service.getSemanticDiagnostics(fileName),
    ])
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));

/** What is offered at the `^` in `code`. */
function completions(code) {
  const text = `import 'clock-solitaire/react';
    import type { GameEvents, ClockSolitaire } from 'clock-solitaire';
    import type { MatchEvents, ClockSolitaireMatch } from 'clock-solitaire/match';
    import type { ClockSolitaireAttributes, ClockSolitaireMatchAttributes } from 'clock-solitaire/react';
    import type { LitElement } from 'lit'; ${code}`;
  return names(
    service.getCompletionsAtPosition(edit('typing.tsx', text.replace('^', '')), text.indexOf('^')).entries,
  );
}
const keysOf = (type) => completions(`const key: ${type} = '^'`);

test('a program written for the first release compiles', () => {
  edit('released.tsx', readFileSync('test/package/released.tsx', 'utf8'));
  assert.deepEqual(errors(), []);
});

test('the manual’s React game and its Playwright test compile, and a listener knows its element', () => {
  const listener = `export const tag = <clock-solitaire onclock-change={(event) => event.currentTarget.offers.main} />;`;
  edit('Game.tsx', documented('Game.tsx') + listener);
  assert.deepEqual(errors(), []);
  const spec = edit('game.spec.ts', documented('game.spec.ts'));
  assert.deepEqual(service.getSemanticDiagnostics(spec), []);
});

test('keepProgress takes either element, and tells a wrong argument', () => {
  const code = (address) => `import 'clock-solitaire/match';
    import { keepProgress } from 'clock-solitaire/progress';
    const { signal } = new AbortController();
    keepProgress(document.querySelector('clock-solitaire')!, '/{name}', (stored, error) => error?.message, { signal });
    keepProgress(document.querySelector('clock-solitaire-match')!, ${address});`;
  assert.deepEqual(service.getSemanticDiagnostics(edit('keep.mts', code('new URL(location.href)'))), []);
  assert.equal(service.getSemanticDiagnostics(edit('keep.mts', code('17'))).length, 1);
});

test('the manual names every type that the game and the match export', () => {
  const page = readFileSync('docs/frameworks.md', 'utf8');
  for (const entry of ['clock-solitaire', 'clock-solitaire/match']) {
    const types = completions(`import type { ^ } from '${entry}'`).filter((name) => /^[A-Z]/.test(name));
    assert.ok(types.length > 3, entry);
    assert.deepEqual(
      types.filter((name) => !page.includes(name)),
      [],
    );
  }
});

test('the English is a whole language, and an editor says what each of its keys is for', () => {
  const code = `import { registerLocale, type Words } from 'clock-solitaire';
    import en from 'clock-solitaire/locales/en';
    export const whole: Words = en;
    registerLocale('nl', { close: 'Bijna!', passTo: 'Geef door aan {name}.' });`;
  const file = edit('dutch.mts', code);
  assert.deepEqual(service.getSemanticDiagnostics(file), []);
  const hint = (key) =>
    ts.displayPartsToString(service.getQuickInfoAtPosition(file, code.indexOf(key)).documentation);
  assert.match(hint('close'), /four cards or fewer/);
  assert.match(hint('passTo'), /`{name}` plays next/);
  const keys = service
    .getProgram()
    .getTypeChecker()
    .getTypeAtLocation(service.getProgram().getSourceFile(file).statements[1].importClause.name)
    .getProperties();
  assert.ok(keys.length > 150);
  assert.deepEqual(names(keys.filter((key) => !key.getDocumentationComment().length)), []);
});

test('importing a single file gives the types of its tags', () => {
  for (const [file, use] of Object.entries({
    'clock-solitaire.min.js': "('clock-solitaire').flip()",
    'clock-solitaire.all.min.js': "('clock-solitaire-match').standings",
    'embed.js': "('clock-solitaire-match').standings",
  })) {
    edit('single.ts', `import 'clock-solitaire/dist/${file}'; void document.createElement${use};`);
    assert.deepEqual(errors(), [], file);
  }
});

test('TypeScript completes the values that the manifest lists, for a property and in JSX', () => {
  for (const name of KEYWORD_ATTRIBUTES) {
    assert.ok(valuesOf(name).length > 1, name);
    assert.deepEqual(completions(`document.createElement('clock-solitaire').${name} = '^'`), valuesOf(name));
    assert.deepEqual(completions(`<clock-solitaire ${name}="^" />`), valuesOf(name));
  }
});

for (const [element, Class, events] of [
  [game, ClockSolitaire, 'keyof GameEvents'],
  [match, ClockSolitaireMatch, 'keyof GameEvents | keyof MatchEvents'],
]) {
  test(`the manifest has the attributes, public members and events of <${element.tagName}>, and no more`, () => {
    assert.deepEqual(names(element.attributes), [...Class.observedAttributes].sort());
    assert.deepEqual(
      names(element.attributes),
      keysOf(`Exclude<keyof ${element.name}Attributes, 'class' | \`on\${string}\`>`),
    );
    const members = keysOf(`Exclude<keyof ${element.name}, keyof LitElement | 'adoptedCallback'> | 'focus'`);
    assert.deepEqual(names(element.members.filter((member) => !member.static)), members);
    assert.deepEqual(names(element.members.filter((member) => member.static)), ['registerLocale']);
    assert.deepEqual(names(element.events), keysOf(events));
  });

  test(`<${element.tagName}> takes every value that the manifest lists`, () => {
    const listed = element.attributes.flatMap(({ fieldName, type }) =>
      literalsIn(type.text).map((value) => [fieldName, value]),
    );
    const taken = listed.filter(([property, value]) => {
      // A refused value reads back as the default, which for a speed is also `normal`.
      const reads = Object.assign(new Class(), { [property]: value })[property];
      return reads === value || value === 'normal' || reads !== new Class()[property];
    });
    assert.deepEqual(taken, listed);
  });
}

test('the manifest has every part that the templates name, and no more', () => {
  const partsIn = (file) => {
    const { sources, sourcesContent } = readJson(`${installed}/dist/${file}.map`);
    const code = sourcesContent.filter((_, at) => sources[at].includes('src/elements/')).join('');
    // Without the names that are filled in, such as a card's suit, which each part's description gives.
    const parts = [...code.matchAll(/\spart="([^"$]*)/g)].flatMap(([, list]) => list.match(/\S+/g) ?? []);
    return [...new Set(parts)].sort();
  };
  assert.deepEqual(names(game.cssParts), partsIn('clock-solitaire.min.js'));
  assert.deepEqual(names(match.cssParts), partsIn('clock-solitaire.all.min.js'));
});

test("with the documented settings, VS Code's HTML service completes tags, attributes and values", () => {
  const { getLanguageService, newHTMLDataProvider, TextDocument } = load('vscode-html-languageservice');
  const settings = ts.parseConfigFileTextToJson('settings.json', documented('settings.json')).config;
  const [html, css] = ['html', 'css'].map((kind) =>
    readJson(join(folder, settings[`${kind}.customData`][0])),
  );
  const editor = getLanguageService({
    customDataProviders: [newHTMLDataProvider('clock', html)],
    useDefaultDataProvider: false,
  });
  function offered(text) {
    const page = TextDocument.create('page.html', 'html', 0, text.replace('^', ''));
    const { items } = editor.doComplete(
      page,
      page.positionAt(text.indexOf('^')),
      editor.parseHTMLDocument(page),
    );
    return items
      .map(({ label }) => label)
      .filter((label) => !/^(data-|!)/.test(label))
      .sort();
  }
  assert.deepEqual(offered('<clock^'), [game.tagName, match.tagName]);
  assert.deepEqual(offered('<clock-solitaire-match ^>'), names(match.attributes));
  for (const { name } of game.attributes)
    assert.deepEqual(offered(`<clock-solitaire ${name}="^">`), valuesOf(name), name);
  assert.deepEqual(names(css.properties), names(game.cssProperties));
  assert.deepEqual(
    names(css.pseudoElements),
    names(match.cssParts).map((name) => `::part(${name})`),
  );
});

test("JetBrains' web-types have both tags, with each attribute's values", () => {
  const { elements } = readJson(join(installed, readJson('package.json')['web-types'])).contributions.html;
  assert.deepEqual(
    elements.map(({ name, attributes, js }) => [
      name,
      attributes.map(({ name, value }) => [name, value.type]),
      names(js.events),
    ]),
    [game, match].map(({ tagName, attributes, events }) => [
      tagName,
      attributes.map(({ name, type }) => [name, type.text]),
      names(events),
    ]),
  );
});

test("Vue's checker knows the tags", () => {
  write(
    'Typed.vue',
    `<script setup lang="ts">
    import { useTemplateRef } from 'vue';
    import 'clock-solitaire/vue';
    useTemplateRef('game').value?.flip();
    </script>
    <template>
      <clock-solitaire ref="game" class="wide" :seed="42" mode="place" four-color timer @clock-flip="$event.detail.rank.toFixed()" />
      <clock-solitaire-match :players="['Ann', 'Bo']" @clock-match-end="$event.detail.standings.pop()" />
      <!-- @vue-expect-error A game has no rounds. -->
      <clock-solitaire :rounds="3" />
      <!-- @vue-expect-error A switch is no number. -->
      <clock-solitaire :four-color="3" />
      <!-- @vue-expect-error An end has no card. -->
      <clock-solitaire @clock-end="$event.detail.card.trim()" />
    </template>`,
  );
  const compilerOptions = { ...OPTIONS, jsx: 'preserve', skipLibCheck: true };
  write(
    'tsconfig.json',
    JSON.stringify({ compilerOptions, vueCompilerOptions: { strictTemplates: true }, files: ['Typed.vue'] }),
  );
  assert.equal(run(folder, process.execPath, `${TOOLS}/vue-tsc/bin/vue-tsc.js`), '');
});

test("Svelte's checker knows the tags", () => {
  const check = (markup) => {
    const component = `<script lang="ts">import 'clock-solitaire/svelte';</script>${markup}`;
    const { code } = load('svelte2tsx').svelte2tsx(component, { filename: 'Typed.svelte', isTsFile: true });
    // The declarations that svelte-check adds.
    const shims = ['svelte2tsx/svelte-shims-v4.d.ts', 'svelte/svelte-html.d.ts'];
    edit(
      'Typed.svelte.ts',
      shims.map((file) => `/// <reference path="${TOOLS}/${file}" />\n`).join('') + code,
    );
    return errors().join('\n');
  };
  assert.equal(
    check(`<clock-solitaire class="wide" seed={42} mode="place" four-color onclock-flip={(event) => event.detail.rank.toFixed()} />
      <clock-solitaire-match players={['Ann', 'Bo']} on:clock-turn={(event) => event.detail.name.trim()} />`),
    '',
  );
  assert.match(check('<clock-solitaire rounds={3} />'), /rounds.* does not exist/);
  assert.match(
    check('<clock-solitaire onclock-end={(event) => event.detail.card} />'),
    /'card' does not exist on type .*EndDetail/,
  );
});

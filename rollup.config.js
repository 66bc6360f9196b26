// What .config/build.js has Rollup make.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve as resolvePath } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import resolve from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { minifySync } from 'oxc-minify';

const ENTRIES = [
  'index',
  'react',
  'vue',
  'svelte',
  'match/index',
  'engine/index',
  'all',
  'embed/index',
  'progress',
];
const LOCALES = readdirSync('src/locales').map((file) => `src/locales/${file}`);

/** The package: a module for each source file, with Lit left to the user's bundler. */
export const modules = {
  input: [...ENTRIES.map((entry) => `src/${entry}.ts`), ...LOCALES],
  external: /^(lit|@lit)\b/,
  treeshake: false,
  output: {
    dir: 'dist',
    preserveModules: true,
    preserveModulesRoot: 'src',
    // The decorators' helper would lie in a folder named node_modules, which npm leaves out of a package.
    entryFileNames: ({ name }) => (name.includes('tslib') ? 'decorate.js' : '[name].js'),
    sourcemap: true,
  },
  plugins: [
    // `npm run lint` checks the types, which would take a third of this step's time.
    typescript({ declaration: true, outDir: 'dist', noCheck: true, noEmitOnError: true }),
    minifyLiterals({ failOnError: true, options: { minifyOptions: { keepClosingSlash: true } } }),
  ],
};

/** Reads the built modules with their maps, through an entry that exports nothing and so needs no global. */
const builtModules = (entry) => ({
  name: 'built-modules',
  resolveId: (id) => (id === 'entry' ? id : null),
  load(id) {
    if (id === 'entry') return `import ${JSON.stringify(resolvePath(`dist/${entry}.js`))};`;
    if (!id.startsWith(resolvePath('dist'))) return null;
    const [code, map] = [id, `${id}.map`].map((file) => readFileSync(file, 'utf8'));
    return { code, map, moduleSideEffects: true };
  },
});

const LICENCES = '/*! @license MIT. Includes Lit, (c) Google LLC, BSD-3-Clause: see LICENSES.txt */';
/** Has Chromium compile the file on another thread as it loads, which would otherwise hold up the first paint. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const minify = {
  name: 'minify',
  renderChunk(source, { fileName }) {
    // ASCII, because a classic script is read in the host page's encoding.
    const options = { sourcemap: true, compress: { target: 'es2022' }, codegen: { asciiOnly: true } };
    const { code, map, errors } = minifySync(fileName, source, options);
    if (errors.length) this.error(errors[0].message);
    // Two lines go before the code, and so before its mappings.
    return { code: `${COMPILE_HINT}\n${LICENCES}\n${code}`, map: { ...map, mappings: `;;${map.mappings}` } };
  },
};

/** A single file exports nothing, but importing it gives the types of the tags that it defines. */
const tagTypes = (tag) => ({
  name: 'tag-types',
  generateBundle({ file }) {
    const source = `import './${tag.endsWith('match') ? 'match/' : ''}index.js';\n`;
    this.emitFile({ type: 'asset', fileName: `${basename(file, '.js')}.d.ts`, source });
  },
});

/** One file with Lit inside. It does nothing in Node, even with Lit's registry there, or where its tag is already defined. */
const singleFile = (entry, file, tag, ...plugins) => ({
  input: 'entry',
  output: {
    file: `dist/${file}`,
    format: 'iife',
    sourcemap: true,
    banner: `if (globalThis.document && globalThis.customElements && !customElements.get('${tag}'))`,
    // Old libraries and polyfills replace both globals, and Lit's context events extend the first.
    intro: `const Event = document.createEvent('Event').constructor,
      CustomEvent = document.createEvent('CustomEvent').constructor;`,
  },
  plugins: [builtModules(entry), resolve(), minify, tagTypes(tag), ...plugins],
});

const embedPage = {
  name: 'embed-page',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'embed.html', source: readFileSync('src/embed/embed.html') });
  },
};

/** Lit's licence asks that its conditions and disclaimer go with every copy. */
const licenceFile = {
  name: 'licence-file',
  generateBundle() {
    const bundled = [...this.getModuleIds()].map((id) => id.replaceAll('\\', '/'));
    const names = bundled.flatMap((id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []);
    const owners = new Map([[readFileSync('LICENSE', 'utf8').trim(), ['clock-solitaire']]]);
    for (const name of new Set(names.sort())) {
      const text = readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim();
      owners.set(text, [...(owners.get(text) ?? []), name]);
    }
    const source = [...owners].map(([text, names]) => `== ${names.join(', ')}\n\n${text}\n`).join('\n');
    this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source });
  },
};

export const singleFiles = [
  singleFile('index', 'clock-solitaire.min.js', 'clock-solitaire'),
  singleFile('all', 'clock-solitaire.all.min.js', 'clock-solitaire-match'),
  singleFile('embed/index', 'embed.js', 'clock-solitaire-match', embedPage, licenceFile),
];

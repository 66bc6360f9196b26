// Finds the platform features that the source uses, under the names that MDN's compatibility data has for them.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import ts from 'typescript';
import { ClockSolitaireMatch } from '../../dist/match/index.js';
import { TOOLS } from './project.js';

const load = createRequire(TOOLS);
const data = load('@mdn/browser-compat-data');
const { parse, walk } = load('css-tree');

// A match has the game's styles and its own.
const stylesText = ClockSolitaireMatch.elementStyles.map(({ cssText }) => cssText).join('');

const entryOf = (key) => key.split('.').reduce((entry, name) => entry?.[name], data);
const exists = (key) => Boolean(entryOf(key)?.__compat);

/** Every key under `key`, however deep. */
const keysUnder = (key) =>
  Object.keys(entryOf(key))
    .filter((name) => name !== '__compat')
    .flatMap((name) => [`${key}.${name}`, ...keysUnder(`${key}.${name}`)]);

/** The version from which a browser has had all of a feature, without a break or a flag; else Infinity. */
export function firstVersion(key, browser) {
  const statements = [entryOf(key).__compat.support[browser]]
    .flat()
    .filter(
      ({ flags, partial_implementation: partial, alternative_name: alias }) => !flags && !partial && !alias,
    )
    .filter(({ prefix }) => !prefix || stylesText.includes(prefix + key.split('.')[2]));
  const numberOf = (version) => Number(String(version).replace('≤', '')) || Infinity;
  let first = Infinity;
  // They come newest first.
  for (const { version_added: added, version_removed: removed } of statements)
    if (!removed || numberOf(removed) === first) first = Math.min(first, numberOf(added));
  return first;
}

const UNITS = [
  [/^cq/, 'container_query_length_units'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
];

/** `unknown` holds the properties, functions, selectors and rules that the data does not have. */
export function cssFeatures() {
  const [used, unknown] = [new Set(), new Set()];
  // Shortest first, since `round()` is a function, and `round` also a keyword deep inside another.
  const types = keysUnder('css.types').sort((one, other) => one.length - other.length);
  const note = (...keys) => keys.filter(exists).forEach((key) => used.add(key));
  const need = (name, ...keys) => (keys.some(exists) ? used.add(keys.find(exists)) : unknown.add(name));

  walk(
    parse(stylesText, { parseCustomProperty: true }),
    function ({ type, name, property, unit, children, kind }) {
      const inProperty = `css.properties.${this.declaration?.property}`;
      if (type === 'Declaration' && !property.startsWith('--')) {
        need(property, `css.properties.${property}`, `css.properties.${property.replace('-webkit-', '')}`);
      } else if (type === 'Identifier') note(`${inProperty}.${name}`, `css.types.color.system-color.${name}`);
      else if (type === 'Dimension')
        note(`css.types.length.${UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit}`);
      else if (type === 'Atrule') need(name, `css.at-rules.${name}`);
      else if (type === 'Feature' && kind === 'media') need(name, `css.at-rules.media.${name}`);
      else if (/^Pseudo/.test(type)) need(name, `css.selectors.${name}`);
      else if (type === 'NestingSelector') note('css.selectors.nesting');
      else if (type === 'Function') {
        const key = types.find((key) => key.endsWith(`.${name}`));
        need(name, key ?? '', `${inProperty}.${name}`, `css.properties.grid-template-columns.${name}`);
        if (children.first?.name === 'from') note(`${key}.relative_syntax`);
      }
    },
  );
  return { used, unknown };
}

/** Every global and member that the compiler traces to its own libraries. */
export function scriptFeatures() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const used = new Set();

  /** The data files a mixin's members under each interface that has them, so the receiver's are tried too. */
  const lineOf = (type) =>
    type.isUnionOrIntersection()
      ? type.types.flatMap(lineOf)
      : [type.symbol?.name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineOf)];

  function note(symbol, receiver) {
    const declaration = symbol?.declarations?.find((each) =>
      program.isSourceFileDefaultLibrary(each.getSourceFile()),
    );
    if (!declaration) return;
    const { name } = symbol;
    const owners = receiver
      ? [declaration.parent.name?.text, ...lineOf(checker.getApparentType(receiver.getNonNullableType()))]
      : ['Window'];
    const keys = owners
      .filter(Boolean)
      .map((owner) => owner.replace(/^Readonly|Constructor$/, '').replace(/^\w+\d+Array$/, 'TypedArray'))
      .flatMap((owner) => [
        `api.${owner}.${name}`,
        `api.${owner}.${name}_static`,
        `javascript.builtins.${owner}.${name}`,
        `javascript.builtins.Intl.${owner}.${name}`,
      ]);
    const key = [
      ...keys,
      `api.${name}`,
      `javascript.builtins.${name}`,
      `javascript.builtins.Intl.${name}`,
    ].find(exists);
    if (key) used.add(key);
  }

  function visit(node) {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isIdentifier(node)) {
      const { parent } = node;
      if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
        const receiver = checker.getTypeAtLocation(parent.parent);
        note(receiver.getProperty(node.text), receiver);
      } else {
        const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
        note(checker.getSymbolAtLocation(node), isMember && checker.getTypeAtLocation(parent.expression));
      }
    }
    ts.forEachChild(node, visit);
  }
  for (const file of fileNames) visit(program.getSourceFile(file));
  return used;
}

import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A room imports only from those after it. */
const ROOMS = ['embed', 'elements', 'controllers', 'words', 'game', 'storage', 'settings', 'engine'];
const PURE = ['words', 'game', 'storage', 'settings', 'engine'];
const PAGE_AND_TIME = [
  'window',
  'document',
  'navigator',
  'localStorage',
  'performance',
  'setTimeout',
  'setInterval',
];

function roomRules(room, at) {
  const patterns = [];
  if (at)
    patterns.push({
      regex: `^(\\.\\./)+(${ROOMS.slice(0, at).join('|')})/`,
      message: `Imports point down: ${ROOMS.join(' > ')}.`,
    });
  if (at)
    patterns.push({
      regex: '^(\\.\\./)+(index|match/index|all|react)\\.js$',
      message: 'Entries are for users of the package.',
    });
  if (PURE.includes(room)) patterns.push({ regex: '^[^.]', message: `${room} imports no package.` });
  return {
    files: [`src/${room}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': PURE.includes(room) ? ['error', ...PAGE_AND_TIME] : 'off',
    },
  };
}

export default [
  { ignores: ['**/dist', '**/node_modules', 'storybook-static', 'site'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  { ...lit.configs['flat/recommended'], files: ['src/**/*.ts', 'stories/**/*.ts'] },
  { ...wc.configs['flat/recommended'], files: ['src/**/*.ts'] },
  { files: ['**/*.{js,jsx}'], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts'],
    rules: {
      // That is how the elements give types to the properties that come from the schema.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-properties': [
        'error',
        { object: 'Array', property: 'from', message: 'Prototype.js and MooTools replace it.' },
        { property: 'reduce', message: 'Prototype.js replaces it.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CallExpression[arguments.length=0][callee.property.name=entries]',
          message: 'Prototype.js takes it from arrays.',
        },
      ],
    },
  },
  {
    files: ['test/**/*.js'],
    languageOptions: { globals: globals.mocha },
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'it', property: 'only' },
        { object: 'describe', property: 'only' },
      ],
    },
  },
  ...ROOMS.map(roomRules),
];

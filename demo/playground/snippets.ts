// The settings as code to paste.
import { LANGUAGES } from '../elements.js';
import { COLOURS, FACES } from './fields.js';
import {
  attributesOf,
  isMatch,
  pairsOf,
  queryOf,
  stylesOf,
  tagOf,
  type Pair,
  type Settings,
} from './settings.js';

export type Format = 'html' | 'iframe' | 'react' | 'vue' | 'svelte';

/** The note names every file that the code needs, and the page turns those names into links. */
export interface Snippet {
  code: string;
  note: string;
}

/** The width of the panel that shows it. */
const LINE = 40;

/** As ASCII, which reads the same in any charset. Braces would be code to Svelte. */
const escaped = (text: string, braces = false): string =>
  text.replace(braces ? /[^ -~]|["&<{}]/gu : /[^ -~]|["&<]/gu, (letter) =>
    letter === '&' ? '&amp;' : `&#${letter.codePointAt(0)};`,
  );

const indent = (text: string): string => text.replace(/^/gm, '  ');

const written = (pairs: Pair[], braces = false): string[] =>
  pairs.map(([name, value]) => (value ? `${name}="${escaped(value, braces)}"` : name));

function element(tag: string, attributes: string[]): string {
  const opening = `<${[tag, ...attributes].join(' ')}>`;
  if (opening.length > LINE) return `<${tag}\n${indent(attributes.join('\n'))}\n></${tag}>`;
  return `${opening}${attributes.length ? '\n' : ''}</${tag}>`;
}

function markup(settings: Settings, braces = false): string {
  const styles = stylesOf(settings).map(([name, value]) => `${name}: ${value}`);
  const style = styles.length ? [`style="${styles.join(styles.length > 2 ? ';\n  ' : '; ')}"`] : [];
  return element(tagOf(settings), [...written(attributesOf(settings), braces), ...style]);
}

function jsx(settings: Settings): string {
  const styles = stylesOf(settings).map(([name, value]) => `${name.replace(/^--.*/, "'$&'")}: '${value}',`);
  const style = styles.length ? [`style={{\n${indent(styles.join('\n'))}\n}}`] : [];
  return element(tagOf(settings), [...written(attributesOf(settings)), ...style]);
}

/** One of the languages that come with the game, as `de` for `de-AT`. */
const localeOf = ({ lang }: Settings): string | undefined =>
  LANGUAGES.find((each) => each !== 'en' && each === lang?.toLowerCase().split(/[-_]/)[0]);

function imports(settings: Settings): string {
  const locale = localeOf(settings);
  const paths = [isMatch(settings) ? '/match' : '', ...(locale ? [`/locales/${locale}`] : [])];
  return paths.map((path) => `import 'clock-solitaire${path}';`).join('\n');
}

function script(settings: Settings): Snippet {
  const file = `clock-solitaire${isMatch(settings) || localeOf(settings) ? '.all' : ''}.min.js`;
  const files = settings['card-faces'] ? `${file} and the pictures, ${FACES},` : file;
  return {
    code: `<script src="${file}"></script>\n${markup(settings)}`,
    note: `Download ${files} into the same folder as your page.`,
  };
}

/** A frame cannot grow, so it needs a height: room for the board and what goes under it. The game fits any. */
function frameHeight(settings: Settings): number {
  const width = Number(settings.width ?? 360);
  if (settings.layout === 'board') return width;
  return Math.min(width, 480) + (isMatch(settings) ? 400 : 240);
}

/** What cannot reach into a frame. */
function frameLimits(settings: Settings): string {
  const lost = [settings['font-size'] && 'font size', settings['card-faces'] && 'faces'].filter(Boolean);
  const theme =
    settings.theme === 'page' ? ' A frame cannot follow your page’s theme, only the reader’s.' : '';
  return `${lost.length ? ` A frame takes no ${lost.join(' or ')}.` : ''}${theme}`;
}

function frame(settings: Settings): Snippet {
  const theme = settings.theme === 'page' ? undefined : settings.theme;
  const query = queryOf([
    ...attributesOf({ ...settings, theme, 'card-faces': undefined }),
    ...pairsOf(COLOURS, settings).map(([name, colour]): Pair => [name, colour.slice(1)]),
  ]);
  const attributes: Pair[] = [
    ['src', `embed.html${query && `?${query}`}`],
    ['title', 'Clock Solitaire'],
    ['width', settings.width ?? '100%'],
    ['height', settings.height ?? `${frameHeight(settings)}`],
    ['loading', 'lazy'],
    ['allow', 'web-share *; clipboard-write *'],
    ['style', 'color-scheme: light dark; border: 0; max-width: 100%'],
  ];
  return {
    code: element('iframe', written(attributes)),
    note: `Download embed.html and embed.js into the same folder as your page.${frameLimits(settings)}`,
  };
}

function install(settings: Settings): string {
  const pictures = settings['card-faces'] ? ` Serve the pictures, ${FACES}, beside your page.` : '';
  return `It is not on npm: run npm pack in a clone, and install the file that this writes.${pictures}`;
}

export const SNIPPETS: Record<Format, (settings: Settings) => Snippet> = {
  html: script,
  iframe: frame,
  react: (settings) => ({
    code: `${imports(settings)}\n\nexport const Game = () => (\n${indent(jsx(settings))}\n);`,
    note: install(settings),
  }),
  vue: (settings) => ({
    code: `<!-- Set isCustomElement for clock-* tags. -->\n<script setup>\n${imports(settings)}\n</script>\n\n<template>\n${indent(markup(settings))}\n</template>`,
    note: install(settings),
  }),
  svelte: (settings) => ({
    code: `<script>\n${indent(imports(settings))}\n</script>\n\n${markup(settings, true)}`,
    note: install(settings),
  }),
};

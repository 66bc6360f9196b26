// Everything that the playground can set. A field's name is also its name in the address.

export interface Field {
  name: string;
  kind: 'text' | 'choice' | 'switch' | 'colour' | 'length';
  hint: string;
  /** In place of the name. */
  label?: string;
  placeholder?: string;
  /** Each value with its label. The empty value is the default. */
  options?: [value: string, label: string][];
  /** The attribute means something with no value, which the field shows as "on". */
  bare?: boolean;
  /** A match does not take it. */
  solo?: boolean;
}

const text = (name: string, placeholder: string, hint: string): Field => ({
  name,
  kind: 'text',
  placeholder,
  hint,
});
const toggle = (name: string, hint: string): Field => ({ name, kind: 'switch', hint });
const colour = (name: string, label: string, hint: string): Field => ({ name, kind: 'colour', label, hint });
const choice = (name: string, values: string, hint: string): Field => ({
  name,
  kind: 'choice',
  options: values.split(' ').map((value, at) => [at ? value : '', value]),
  hint,
});
const bare = (field: Field): Field => ({ ...field, bare: true });
const solo = (field: Field): Field => ({ ...field, solo: true });

export const GAME: Field[] = [
  text('seed', 'random', 'A seed always deals the same cards. Pin puts this deal in the snippet.'),
  text('speed', '2, fast', 'Cards a second, a time a card such as 500ms, or slow, fast or instant.'),
  bare(text('timer', 'on, 1:30', '“on” is a stopwatch. A length of time, such as 90, is a countdown.')),
  choice('mode', 'flip place', 'In place mode, the player takes each card to its pile.'),
  choice(
    'variant',
    'clock sundial travellers watch',
    'Watch gives a second chance. The others change the look.',
  ),
  toggle('autoplay', 'The game plays itself.'),
  solo(toggle('loop', 'After autoplay ends a game, it deals another. A seed names only the first.')),
  solo(toggle('winnable', 'Deals only games that come out.')),
  toggle('sound', 'Quiet sounds, once the player has touched the page.'),
];

export const LOOK: Field[] = [
  choice('theme', 'auto light dark page', '“auto” follows the system; “page”, your page’s color-scheme.'),
  choice('lang', 'en de fr es ar', 'The game follows lang, on itself or on your page.'),
  toggle('four-color', 'A colour for each suit.'),
  toggle('readonly', 'No taps, keys or controls. Methods and autoplay still work.'),
];

export const COLOURS: Field[] = [
  colour('dial', 'Dial', '--clock-dial: the dial, or Travellers’ cloth.'),
  colour('marks', 'Marks', '--clock-marks: the numerals on the dial.'),
  colour('accent', 'Accent', '--clock-accent: the rim, the hand and the main button.'),
  colour('card-back', 'Backs', '--clock-card-back: the backs of the cards.'),
  colour('table', 'Table', '--clock-table: the background. Change the text with it.'),
  colour('text', 'Text', '--clock-text: words on the background.'),
];

export const MORE: Field[] = [
  solo(
    bare(
      text('daily', 'on, local', 'One deal a day: “on” for UTC, “local”, or a zone such as Europe/Paris.'),
    ),
  ),
  bare(text('persist', 'a name', 'Keeps the game and its statistics in this browser, under that name.')),
  text('players', '2 to 8', 'Makes it a match. Give a count, or names between commas.'),
  text('rounds', '1 to 99', 'Makes it a match of that many rounds.'),
  solo(choice('layout', 'auto board', '“board” is the board alone, for a page with its own controls.')),
  {
    ...choice('card-faces', 'built-in', 'Your own 52 pictures. These are the newspaper example’s.'),
    options: [
      ['', 'built-in'],
      ['newspaper/faces/{card}.svg', 'newspaper'],
    ],
  },
  solo(
    text(
      'controls',
      'flip undo',
      '“none”, or any of: flip autoplay undo finish restart new speed sound share stats.',
    ),
  ),
  solo(text('deck', 'TH 10♠ 2c', 'All 52 cards, in dealing order. It outranks seed and daily.')),
  text('share-url', '/play?seed={seed}', 'The address that Share gives out. {seed} is replaced.'),
];

export const SIZE: Field[] = [
  {
    name: 'width',
    kind: 'length',
    label: 'Width',
    hint: 'In pixels. With none, it is as wide as its parent.',
  },
  { name: 'height', kind: 'length', label: 'Height', hint: 'In pixels. With none, the width decides it.' },
];

export const ATTRIBUTES: Field[] = [...GAME, ...LOOK, ...MORE];
export const FIELDS: Field[] = [...ATTRIBUTES, ...COLOURS, ...SIZE];

// Good and bad values of the settings, for their readers in Node and for the element in each browser.

import { documentedDeal } from '../engine/documented-deal.js';

export const DECK = documentedDeal('given').join(' ');
export const DEFAULTS = {
  seed: null,
  speed: 1,
  timer: false,
  autoplay: false,
  loop: false,
  mode: 'flip',
  variant: 'clock',
  deck: null,
  daily: false,
  winnable: false,
  persist: false,
  controls: null,
  theme: 'auto',
  fourColor: false,
  sound: false,
  readonly: false,
  layout: 'auto',
  cardFaces: null,
  shareUrl: null,
};
const OFF = ['false', 'OFF', ' no ', '0', 0, false];
/** For each property: a normal form, then the ways of typing it. */
export const FORMS = {
  seed: [
    ['42', 42, ' 42 '],
    ['0', 0],
    ['café', 'cafe\u0301'],
    [null, '', '  '],
  ],
  speed: [
    [2, '2', '2x', ' 2X ', '2×', '500ms', '500 ms', '0.5s'],
    [0.5, '0,5', '.5', 'SLOW', '2s'],
    [1, 'normal', ''],
    [3, 'fast'],
    [Infinity, 'instant'],
    [0.1, '10s'],
    [60, '60'],
  ],
  timer: [
    [true, '', 'true', 'ON'],
    [90, '90', '90s', '1:30', '1m30s', '９０', '1 min 30 sec', '1,5 min', '1m30', '1 min 30', '1 Minute, 30'],
    [65, '1m5', '1m05'],
    [1.25, '1.25s', '1250ms'],
    [1.2, '1,2', '1.2'],
    [120, '2 min'],
    [3600, '1h', '60:00', '1:00:00', '1h00'],
    [false, ...OFF],
  ],
  autoplay: [
    [true, '', 'autoplay', 'true'],
    [false, ...OFF],
  ],
  mode: [['place', ' Place ']],
  variant: [
    ['travellers', 'Travelers'],
    ['watch', 'WATCH'],
  ],
  deck: [
    [DECK, DECK.toLowerCase(), DECK.split(' '), ...[...'-–/:·'].map((mark) => DECK.replaceAll(' ', mark))],
    [null, ''],
  ],
  daily: [[true, ''], ['Europe/Paris'], ['local', 'Local'], [false, ...OFF]],
  persist: [['default', '', true], ['My Game'], [false, ...OFF]],
  controls: [
    ['none', 'NONE'],
    ['flip undo', 'undo, Flip', '["flip","undo"]', "['undo', 'flip']"],
    [null, ''],
  ],
  theme: [
    ['dark', 'Dark'],
    ['page', ' PAGE'],
  ],
  layout: [['board', 'Board']],
  readonly: [
    [true, '', 'readonly'],
    [false, ...OFF],
  ],
};
export const BAD = {
  seed: ['x'.repeat(1001)],
  speed: ['0', '-1', '61', '0.09', 'quick', '1e2', 'NaN'],
  timer: ['3601', '-5', '1:99', 'soon', '1m60', '1s30', '1ms30', '1h30'],
  mode: ['drag'],
  variant: ['spider'],
  deck: ['AS AS'],
  daily: ['Mars/Olympus'],
  controls: ['flip cheat'],
  theme: ['blue'],
  layout: ['grid'],
};
/** An attribute, its text, the value that it keeps, and what the warning says of it. */
export const DOUBTFUL = [
  ['timer', '1,200', 1.2, '1.2 seconds. If you mean 1200,'],
  ['timer', '1.200 sec', 1.2, '1.2 seconds. If you mean 1200,'],
  ['timer', '90,000ms', 0.09, '0.09 seconds. If you mean 90,'],
  ['timer', '1.30', 1.3, '1.3 seconds. If you mean 90,'],
  ['timer', '2,00', 2, '2 seconds. If you mean 120,'],
  ['timer', '1.30 min', 78, '78 seconds. If you mean 90,'],
  ['hint', '1.30', 1.3, '1.3 seconds. If you mean 90,'],
  ...['example.com/play', 'www.example.co.uk', 'bücher.de?s={seed}'].map((address) => [
    'share-url',
    address,
    address,
    'a relative address. Start it with https://',
  ]),
];

// The script of dist/embed.html: URL parameters in, messages out.
import '../all.js';
import type { GameEvents, MatchEvents } from '../game/events.js';
import { canonicalTag, registry } from '../words/registry.js';
import { Translator } from '../words/translator.js';
import { takeColours } from './colours.js';
import { linkTo } from './links.js';
import { attributes, isMatch, parameters, unknown } from './parameters.js';
import { keepPlace } from './practice.js';
import { leadToToday } from './today.js';

/** A record, so that the compiler notices an event that is missing. */
const EVENTS: Record<keyof GameEvents | keyof MatchEvents, true> = {
  'clock-deal': true,
  'clock-flip': true,
  'clock-end': true,
  'clock-play': true,
  'clock-pause': true,
  'clock-resume': true,
  'clock-seek': true,
  'clock-tick': true,
  'clock-mistake': true,
  'clock-choose': true,
  'clock-swap': true,
  'clock-error': true,
  'clock-change': true,
  'clock-share': true,
  'clock-turn': true,
  'clock-match-end': true,
};

// Any page may frame the game, and its events hold no secret.
const post = (type: string, detail: unknown): void =>
  parent.postMessage({ source: 'clock-solitaire', type, detail }, '*');

const game = document.createElement(isMatch ? 'clock-solitaire-match' : 'clock-solitaire');
for (const [name, value] of parameters) if (attributes.includes(name)) game.setAttribute(name, value);
for (const parameter of unknown)
  console.warn(
    `embed.html: "${parameter.slice(0, 60)}" is not accepted. Use lang, a colour, or one of ${attributes.join(', ')}.`,
  );
if (!parameters.has('share-url') && location.protocol.startsWith('http'))
  game.addEventListener('clock-deal', ({ detail }) => (game.shareUrl = linkTo(detail.seed)));
const lang = (document.documentElement.lang = parameters.get('lang') || 'en');
if (new Translator(lang).lang !== canonicalTag(lang))
  console.warn(
    `embed.html: "lang=${lang.slice(0, 60)}" is not accepted. Use one of ${[...registry.languages.keys()].sort().join(', ')}.`,
  );
for (const type of Object.keys(EVENTS))
  game.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));

const bar = document.createElement('div');
let heightPosted = 0;

/** Posts the height that the game would take at this width, and fits it into the height that it has. */
function fit(): void {
  if (!game.hasUpdated) return;
  game.style.height = '';
  const { top, bottom } = game.getBoundingClientRect();
  const height = Math.ceil(bottom + scrollY);
  // On a phone, `vh` reaches under the browser's toolbars.
  game.style.height = `calc(100svh - ${top + scrollY}px)`;
  if (height === heightPosted) return;
  heightPosted = height;
  post('clock-height', { height });
  // Canvas and Embedly listen for these, on pages whose authors can add no script.
  parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  parent.postMessage(JSON.stringify({ src: location.href, context: 'iframe.resize', height }), '*');
}

// A parent whose script came late asks for the height that it has missed.
addEventListener('message', ({ source, data }) => {
  if (source === parent && source !== window && data?.type === 'clock-height' && heightPosted)
    post('clock-height', { height: heightPosted });
});

Object.assign(document.body.style, { margin: '0', overflow: 'hidden' });
if ('day' in game) leadToToday(game, bar, fit);
document.body.append(bar, game);
if (parent === window && 'day' in game && (game.day || game.daily) && !game.seed && !game.deck)
  keepPlace(game);
takeColours(parameters, game);
// No script follows this one, so the first events need not wait for the page. Any call sends them.
game.show(null);
void game.updateComplete.then(() => {
  new ResizeObserver(fit).observe(document.documentElement);
  // In a frame, the keys belong to the page round it.
  if (parent === window) game.focus({ focusVisible: false } as FocusOptions);
});

import { action } from 'storybook/actions';
import { finished, flips, inBox, metaFor, pressing, story, type Reach } from './element.js';

export default { title: 'Game', ...metaFor('clock-solitaire'), args: { seed: '42' } };

/** Presses Share in a browser that has no share sheet, and the given clipboard or none. */
const sharingWith =
  (clipboard?: object): Reach =>
  async (game) => {
    game.finish();
    await game.updateComplete;
    Object.defineProperties(navigator, {
      share: { value: undefined, configurable: true },
      clipboard: { value: clipboard, configurable: true },
    });
    game.share();
    for (const name of ['share', 'clipboard']) Reflect.deleteProperty(navigator, name);
  };

/** A pale brand, in every colour that a host can set. */
const BRAND = {
  '--clock-table': '#fff7f9',
  '--clock-text': '#35142f',
  '--clock-accent': '#b8235a',
  '--clock-dial': '#f6e7ec',
  '--clock-marks': '#35142f',
  '--clock-card-face': '#ffffff',
  '--clock-card-back': '#1f6f74',
  '--clock-clubs': '#35142f',
  '--clock-diamonds': '#b8235a',
  '--clock-hearts': '#b8235a',
  '--clock-spades': '#35142f',
};

export const Dealt = story({ timer: 'on' });
export const MidGame = story({}, flips(30));
export const ThreeKingsUp = story({ seed: '5' }, flips(48));
export const Autoplay = story({ autoplay: true, loop: true, speed: 'fast' });
export const Paused = story({ timer: 'on' }, (game) => (flips(12)(game), game.pause()));
export const Won = story({ seed: '13' }, finished);
export const Lost = story({}, finished);
export const NearMiss = story({ seed: '5' }, finished);
export const WhyItWasLost = story({}, (game) => (game.finish(), game.show('why')));
export const Replay = story({}, (game) => (game.finish(), game.seek(20)));
export const HowToPlay = story({}, (game) => game.show('help'));
export const Statistics = story({ persist: 'stories' }, (game) => (game.finish(), game.show('stats')));
export const Copied = story({}, sharingWith({ writeText: action('copied') }));
export const TextToShare = story({}, sharingWith(undefined));
export const SlottedResult = story(
  { 'lost-slot': '<b>The clock has stopped. Wind it up again?</b>' },
  finished,
);
export const Daily = story({ seed: undefined, daily: 'local' });
export const DaysResult = story({ seed: undefined, daily: 'local' }, finished);
export const PastDay = story({ seed: undefined, day: '2024-02-29' });
export const BadDeck = story({ deck: 'AS AS 1X' });
export const Dark = story({ theme: 'dark' }, flips(30));
export const HostsColours = { ...story(BRAND, flips(30)), name: 'A Host’s Colours' };
export const FourColours = story({ 'four-color': true }, flips(30));
export const NoControls = story({ controls: ['none'] });
export const German = story({ lang: 'de' }, flips(40));
export const Arabic = story({ lang: 'ar' }, flips(40));
export const More = story({}, pressing('more'));
export const AsksBeforeRestart = story({}, (game) => (flips(9)(game), pressing('more', 'restart')(game)));
export const AsksBeforeFinish = story({}, (game) => (flips(9)(game), game.press('finish')));
export const SmallestBox = story(inBox(240, 240), flips(22));
export const Rectangle = story({ ...inBox(300, 250), timer: 'on' }, flips(22));
export const PhoneSideways = story(inBox(740, 360), flips(22));
export const Television = story(inBox(1280, 720), flips(22));
export const BoardAlone = story({ layout: 'board', ...inBox(320, 320) }, flips(22));
export const ReadOnly = story({ readonly: true }, flips(22));

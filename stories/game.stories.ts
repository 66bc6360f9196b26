import { action } from 'storybook/actions';
import { finished, flips, pressing, metaFor, story } from './element.js';

export default { title: 'Game', ...metaFor('clock-solitaire'), args: { seed: '42' } };

/** Presses Share in a browser that has no share sheet, and the given clipboard or none. */
const sharingWith = (clipboard) => async (game) => {
  Object.defineProperties(navigator, {
    share: { value: undefined, configurable: true },
    clipboard: { value: clipboard, configurable: true },
  });
  await pressing('button.share')(game);
  delete navigator.share;
  delete navigator.clipboard;
};

function withOwnResult(game) {
  game.innerHTML = '<b slot="lost">The clock has stopped. Wind it up again?</b>';
  game.finish();
}

export const Dealt = story({ timer: 'on' });
export const MidGame = story({}, flips(30));
export const Autoplay = story({ autoplay: true, loop: true, speed: 'fast' });
export const Paused = story({ timer: 'on' }, (game) => (flips(12)(game), game.pause()));
export const Won = story({ seed: '13' }, finished);
export const Lost = story({}, finished);
export const NearMiss = story({ seed: '5' }, finished);
export const WhyItWasLost = story({}, pressing('.message button'));
export const Replay = story({}, (game) => (game.finish(), game.seek(20)));
export const HowToPlay = story({}, pressing('.help'));
export const Statistics = story({ persist: 'stories' }, pressing('.stats'));
export const Copied = story({}, sharingWith({ writeText: action('copied') }));
export const TextToShare = story({}, sharingWith(undefined));
export const SlottedResult = story({}, withOwnResult);
export const Daily = story({ seed: undefined, daily: 'local' });
export const BadDeck = story({ deck: 'AS AS 1X' });
export const Dark = story({ theme: 'dark' }, flips(30));
export const FourColours = story({ 'four-color': true }, flips(30));
export const NoControls = story({ controls: 'none' });
export const German = story({ lang: 'de' }, flips(40));
export const Arabic = story({ lang: 'ar' }, flips(40));

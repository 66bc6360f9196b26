import { flips, metaFor, story, type Reach } from './element.js';

export default { title: 'Variants', ...metaFor('clock-solitaire'), args: { seed: '42' } };

const race = (seconds: number): Record<string, string> => ({ mode: 'place', timer: `${seconds}` });
const mistake: Reach = (game) => (game.flip(), game.place(1));

export const Place = story({ mode: 'place' }, flips(6));
export const Hint = story({ mode: 'place' }, mistake);
export const MistakeWithoutHint = story({ mode: 'place', hint: 'off' }, mistake);
export const TimePressure = story(race(60));
export const LastSeconds = story(race(12), mistake);
export const PausedRace = story(race(60), (game) => (game.flip(), game.pause()));
export const TimeOut = story(race(2), mistake);
export const Sundial = story({ variant: 'sundial' }, flips(30));
export const Travellers = story({ variant: 'travellers' }, flips(30));
export const WatchChoice = story({ variant: 'watch' }, flips(43));
export const HowToRace = story({ ...race(60), variant: 'watch' }, (game) => game.show('help'));
export const WhyInTravellers = story(
  { seed: '2', variant: 'travellers' },
  (game) => (game.finish(), game.show('why')),
);

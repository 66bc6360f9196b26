import { flips, metaFor, story } from './element.js';

export default { title: 'Variants', ...metaFor('clock-solitaire'), args: { seed: '42' } };

const race = (seconds) => ({ mode: 'place', timer: `${seconds}` });
const mistake = (game) => (game.flip(), game.place(1));

export const Place = story({ mode: 'place' }, flips(6));
export const Hint = story({ mode: 'place' }, mistake);
export const TimePressure = story(race(60));
export const LastSeconds = story(race(12), mistake);
export const PausedRace = story(race(60), (game) => (game.flip(), game.pause()));
export const TimeOut = story(race(2), mistake);
export const Sundial = story({ variant: 'sundial' }, flips(30));
export const Travellers = story({ variant: 'travellers' }, flips(30));
export const WatchChoice = story({ variant: 'watch' }, flips(43));

import { finished, inBox, metaFor, pressing, story } from './element.js';

export default { title: 'Match', ...metaFor('clock-solitaire-match'), args: { seed: '1' } };

export const FourPlayers = story({});
export const Autoplay = story({ players: 'North, East, South, West', autoplay: true, speed: '20' });
export const WonByWins = story({}, finished);
export const WonByCards = story({ players: '2', rounds: '1' }, finished);
export const BetweenTurns = story(inBox(360, 600), pressing('more', 'finish'));
export const Rectangle = story(inBox(300, 250));
export const TwentyRounds = story({ players: '8', rounds: '20' }, finished);

// Every state that a table can be in, for tests that walk through all of its buttons.
import { expect, fixtureCleanup } from '@open-wc/testing';
import { endTurn } from './match.js';
import { findAll, frames, isDisabled, isShown, mount, pile, shown } from './table.js';

const NOON = Date.parse('2030-01-15T12:00:00Z');
const DAY = 86_400_000;
const until = (reached) => (el) => {
  while (!reached(el.game)) el.flip();
};
const flips = (count) => until(({ seen }) => seen === count);
const choice = until(({ status }) => status === 'choosing');
const finish = (el) => el.finish();
const pause = (el) => el.pause();
const press = (action) => (el) => expect(el.press(action), action).to.equal(true);
const pass = (milliseconds) => (_, clock) => clock.tick(milliseconds);
const pick = (el) => pile(el, 5).click();

const MATCH = 'players="2" rounds="1" seed="1"';
const SMALL = 'style="width:300px;height:250px"';
/** Attributes, and the steps that lead there. In seed 42 the sixth and seventh cards have one rank. */
export const STATES = {
  'a new game': ['seed="42"'],
  'a game under way': ['seed="42"', flips(9)],
  'its More': ['seed="42" persist', flips(9), press('more')],
  'its question': ['seed="42"', flips(9), press('restart')],
  'How to play': ['seed="42"', flips(9), press('help')],
  'the last card': ['seed="42"', flips(42)],
  autoplay: ['seed="42"', press('play')],
  'a paused autoplay': ['seed="42"', press('play'), pause],
  'a win': ['seed="13"', finish],
  'a loss': ['seed="42"', finish],
  'a loss, with More in a small box': [`seed="42" persist ${SMALL}`, finish, pass(9000), press('more')],
  'Why?': ['seed="42"', finish, press('why')],
  'a look back': ['seed="42"', finish, (el) => el.seek(9)],
  'Look back': ['seed="42"', finish, press('replay')],
  statistics: ['seed="42" persist', finish, press('stats')],
  'place mode, before a King': ['seed="25" mode="place"'],
  'place mode, before the same rank': ['seed="42" mode="place"', flips(6)],
  'place mode, with More': ['seed="42" mode="place" controls="flip undo restart"', flips(6), press('more')],
  'a race': ['seed="42" mode="place" timer="600"', flips(6)],
  'a paused race': ['seed="42" mode="place" timer="600"', flips(6), pause],
  'Watch’s choice': ['seed="24" variant="watch"', choice],
  'Watch’s pick': ['seed="24" variant="watch"', choice, pick],
  'Watch’s pick, on the board alone': ['seed="24" variant="watch" layout="board"', choice, pick],
  'a day’s result': ['daily persist', finish],
  practice: ['daily persist', finish, pass(9000), press('new')],
  'the next day': ['daily persist', finish, pass(DAY)],
  'a day left half played': ['daily persist', flips(3), pass(DAY)],
  'a turn': [MATCH],
  'a turn that plays': [MATCH, press('play')],
  'the end of a turn': [MATCH, endTurn],
  'the scoreboard': [`${MATCH} ${SMALL}`, press('scores')],
  'the podium': [MATCH, finish],
  'the question of a rematch': [MATCH, finish, pass(20_000), press('new')],
};

export async function reach([attributes, ...steps], clock) {
  fixtureCleanup();
  localStorage.clear();
  clock.setSystemTime(NOON);
  const tag = attributes.includes('players') ? 'clock-solitaire-match' : 'clock-solitaire';
  const el = await mount(`${attributes} speed="0.1"`, { tag, width: 360 });
  el.addEventListener('clock-share', (event) => event.preventDefault());
  for (const step of steps) {
    step(el, clock);
    await shown(el);
  }
  // Long enough for any ending, and too short for a slow autoplay's next card.
  clock.tick(9000);
  await shown(el);
  await frames(2);
  for (const animation of el.shadowRoot.getAnimations()) animation.finish();
  return el;
}

export const readyButtons = (el) =>
  findAll(el, 'button').filter((node) => isShown(node) && !node.closest('[inert]') && !isDisabled(node));

import { expect } from '@open-wc/testing';
import { deal, play } from '../../dist/engine/index.js';
import { fakeClock } from '../helpers/clock.js';
import {
  button,
  click,
  controlNames,
  create,
  find,
  findAll,
  focused,
  heard,
  mountMatch,
  nameOf,
  part,
  press,
  text,
  types,
} from '../helpers/table.js';

const detached = (properties) => create(properties, 'clock-solitaire-match');
const outline = (el) => types(el).filter((type) => type !== 'flip');
const rows = (el) => findAll(el, 'tbody tr').map((row) => [...row.cells].map(text));
const gameOf = (el) => find(el, 'clock-solitaire');

describe('a match', () => {
  it('has four players and five rounds, each turn with a deal that the seed fixes', () => {
    const el = detached({ seed: 'cup' });
    el.finish();
    expect(outline(el)).to.eql([...Array(20).fill(['turn', 'deal', 'end']).flat(), 'match-end']);
    heard(el, 'turn').forEach(({ player, round, name }, at) => {
      expect([player, round, name]).to.eql([(at % 4) + 1, Math.floor(at / 4) + 1, `Player ${player}`]);
      const seed = `cup/r${round}p${player}`;
      expect(heard(el, 'end')[at]).to.include({ seed, revealed: play(deal(seed)).revealed });
    });
    expect(el.heard.at(-1).standings).to.eql(el.standings);
  });

  it('reads players and rounds, and refuses counts out of range', () => {
    expect(detached({ players: ' Ann ;Bo,' }).players).to.equal('Ann, Bo');
    expect(detached({ players: '花子、太郎' }).standings.map(({ name }) => name)).to.eql(['花子', '太郎']);
    for (const bad of [
      { players: 1 },
      { players: 9 },
      { players: 'Ann' },
      { players: [...'abcdefghi'] },
      { rounds: 0 },
      { rounds: 100 },
      { rounds: 2.5 },
    ]) {
      const el = detached(bad);
      el.pause();
      expect([el.players, el.rounds, heard(el, 'error')[0].attribute]).to.eql([4, 5, Object.keys(bad)[0]]);
    }
  });

  it('is played by hand, turn by turn, to a winner and a rematch', async () => {
    const el = await mountMatch('players="Ann, Bo" rounds="1" seed="1"');
    expect(text(part(el, 'banner'))).to.equal('Ann to play Round 1 of 1');
    expect(controlNames(el)).to.eql(['Flip', 'Autoplay', 'Finish', 'Speed', 'Sound']);
    await click(button(el, 'Finish'));
    expect(el.turn.name).to.equal('Ann');
    await click(button(el, 'Next: Bo'));
    expect(nameOf(focused())).to.equal('Flip');
    await press('Enter');
    expect([el.turn.name, el.game.seen]).to.eql(['Bo', 1]);
    await click(button(el, 'Finish'));
    const [first, second] = el.standings;
    expect(text(part(el, 'banner'))).to.contain(
      `${first.name} wins the match! Level on wins; most cards revealed: ${first.revealed}.`,
    );
    expect(rows(el)[1]).to.eql([`2 ${second.name}`, `${second.revealed}`, '0', `${second.revealed}`]);
    await click(button(el, 'Rematch'));
    expect(el.turn.name).to.equal('Ann');
    expect(el.game.seed).not.to.equal('1/r1p1');
  });

  it('says when wins decided it', async () => {
    const el = await mountMatch('seed="1"');
    el.finish();
    await el.updateComplete;
    expect(text(part(el, 'banner'))).to.contain('Player 4 wins the match! Most games won: 1.');
  });

  it('goes on by itself under autoplay, and can be paused between turns', async () => {
    const clock = fakeClock();
    const el = await mountMatch('players="2" rounds="1" seed="1" speed="10" autoplay');
    const pass = async (until) => {
      for (let steps = 0; steps < 400 && !types(el).includes(until); steps++) {
        clock.pass(50);
        await el.updateComplete;
      }
    };
    await pass('end');
    el.pause();
    await pass('match-end');
    expect(outline(el)).to.eql(['turn', 'deal', 'play', 'end', 'pause']);
    el.play();
    await pass('match-end');
    expect(outline(el).slice(5)).to.eql(['turn', 'deal', 'play', 'end', 'match-end']);
  });

  it('is paused between turns by opening the help', async () => {
    const clock = fakeClock();
    const el = await mountMatch('players="2" timer="2" autoplay');
    clock.pass(3500);
    await el.updateComplete;
    button(el, 'How to play').click();
    clock.pass(60_000);
    expect([el.turn.player, types(el).slice(-2)]).to.eql([1, ['end', 'pause']]);
  });

  it('keeps the cards of a time-out, and lets level players share first place', async () => {
    const clock = fakeClock();
    const el = await mountMatch('players="2" rounds="1" timer="2" speed="1.2" autoplay');
    for (let steps = 0; steps < 20; steps++) {
      clock.pass(500);
      await el.updateComplete;
    }
    expect(el.standings.map(({ revealed, place }) => [revealed, place])).to.eql([
      [3, 1],
      [3, 1],
    ]);
    expect(text(part(el, 'banner'))).to.contain('Player 1 and Player 2 share first place.');
  });

  it('keeps its events in order when a listener calls back in', async () => {
    const el = await mountMatch('players="2" rounds="1"');
    el.addEventListener('clock-flip', () => el.finish());
    await click(button(el, 'Flip'));
    expect(outline(el)).to.eql(['turn', 'deal', 'end', 'turn', 'deal', 'end', 'match-end']);
  });

  it('goes on when players are renamed, and begins again when their number changes', () => {
    const el = detached({ players: 'A, B', seed: 1 });
    el.finish();
    el.players = 'C, D';
    expect(el.turn).to.eql({ player: 2, name: 'D', round: 5 });
    el.players = 3;
    expect(el.turn).to.eql({ player: 1, name: 'Player 1', round: 1 });
  });

  it('resumes, apart from any solo game, and starts an interrupted turn again', async () => {
    const el = await mountMatch('players="2" persist');
    await click(button(el, 'Finish'));
    await click(button(el, 'Next: Player 2'));
    await click(button(el, 'Flip'));
    const again = await mountMatch('players="2" persist');
    expect([again.turn, again.standings, again.game.seed, again.game.seen]).to.eql([
      el.turn,
      el.standings,
      el.game.seed,
      0,
    ]);
    expect(heard(again, 'deal')[0].resumed).to.equal(true);
    const late = await mountMatch('players="2"');
    late.persist = true;
    expect(late.turn).to.eql(el.turn);
    expect(Object.keys(localStorage)).to.eql(['clock-solitaire:match:default']);
  });

  it('keeps any name as readable text, at 240 px', async () => {
    const names = ['<img src=x onerror=alert(1)>', 'W'.repeat(500), 'ليلى', 'ليلى'];
    const el = await mountMatch(`players="${names}" rounds="12"`, { width: 240 });
    expect(rows(el).map(([name]) => name)).to.eql(names);
    el.finish();
    await el.updateComplete;
    expect(findAll(el, 'img')).to.eql([]);
    for (const node of [part(el, 'banner'), el.parentElement]) expect(node.scrollWidth).to.equal(240);
    expect(Math.max(...findAll(el, 'bdi').map((name) => name.clientWidth))).to.be.above(60);
  });

  it('hands its looks and rules to the game', async () => {
    const el = await mountMatch('variant="watch" mode="place" timer="60" theme="dark" four-color');
    expect(gameOf(el)).to.include({
      variant: 'watch',
      mode: 'place',
      timer: 60,
      theme: 'dark',
      fourColor: true,
    });
    expect(controlNames(el)).to.eql(['Flip', 'Speed', 'Sound']);
  });
});

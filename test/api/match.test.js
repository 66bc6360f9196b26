import { expect } from '@open-wc/testing';
import { deal, play } from '../../src/engine/index.ts';
import { fakeClock } from '../helpers/clock.js';
import { endTurn, pass, playTurns } from '../helpers/match.js';
import {
  button,
  click,
  controlsOf,
  mainButton,
  replace,
  tap,
  use,
  create,
  findAll,
  focused,
  frames,
  heard,
  mountMatch,
  nameOf,
  part,
  text,
  types,
} from '../helpers/table.js';
import { expectRefusals } from '../helpers/refusals.js';

const detached = (properties) => create(properties, 'clock-solitaire-match');
const outline = (el) => types(el).filter((type) => type !== 'flip');
const rows = (el) => findAll(el, 'tbody tr').map((row) => [...row.cells].map(text));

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
    expectRefusals();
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
    const clock = fakeClock();
    const el = await mountMatch('players="Ann, Bo" rounds="1" seed="1"');
    expect(text(part(el, 'banner'))).to.equal('Ann to play Round 1 of 1');
    expect(`${await controlsOf(el)}`).to.equal(
      'Faster,Finish,Flip,How to play,New match,Play my turn,Scoreboard,Share,Slower,Sound',
    );
    while (el.game.next) await tap(clock, part(el, 'board'), { gap: 100 });
    expect(el.turn.name).to.equal('Ann');
    await tap(clock, button(el, 'Next: Bo'), { gap: 2550 });
    expect(nameOf(focused())).to.equal('Play my turn');
    await use(el, 'Flip');
    expect([el.turn.name, el.game.seen]).to.eql(['Bo', 1]);
    await use(el, 'Finish');
    await pass(el, clock, 6000);
    expect(text(part(el, 'banner'))).to.equal('Bo wins the match! Most cards turned: 50.');
    expect(rows(el)).to.eql([
      ['1. Bo', '50', '0', '50'],
      ['2. Ann', '45', '0', '45'],
    ]);
    await use(el, 'Rematch');
    expect(el.turn.name).to.equal('Ann');
    expect(el.game.seed).not.to.equal('1/r1p1');
  });

  it('has flip() turn a card, begin the next turn, and at the end do nothing', () => {
    const el = detached({ players: 2, rounds: 1, seed: 1 });
    expect(el.flip()).to.eql(play(deal('1/r1p1')).flips[0]);
    endTurn(el);
    expect([el.flip(), el.turn.player, el.game.seen]).to.eql([null, 2, 0]);
    endTurn(el);
    expect([el.flip(), el.turn.player, types(el).at(-1)]).to.eql([null, 2, 'match-end']);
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
    const passUntil = async (until) => {
      for (let steps = 0; steps < 400 && !types(el).includes(until); steps++) {
        clock.tick(50);
        await el.updateComplete;
      }
    };
    await passUntil('end');
    el.pause();
    await passUntil('match-end');
    expect(outline(el)).to.eql(['turn', 'deal', 'play', 'end', 'pause']);
    el.play();
    await passUntil('match-end');
    expect(outline(el).slice(5)).to.eql(['resume', 'turn', 'deal', 'play', 'end', 'match-end']);
  });

  it('is paused between turns by opening the help', async () => {
    const clock = fakeClock();
    const el = await mountMatch('players="2" timer="2" autoplay');
    clock.tick(3500);
    await el.updateComplete;
    el.show('help');
    clock.tick(60_000);
    expect([el.turn.player, types(el).slice(-2)]).to.eql([1, ['end', 'pause']]);
  });

  it('keeps the cards of a time-out, and lets level players share first place', async () => {
    const clock = fakeClock();
    const el = await mountMatch('players="2" rounds="1" timer="2" speed="1.2" autoplay');
    for (let steps = 0; steps < 30; steps++) {
      clock.tick(500);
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
    await click(part(el, 'board'));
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

  it('keeps any name as readable text, at 240 px', async () => {
    const names = ['<img src=x onerror=alert(1)>', 'W'.repeat(500), 'ليلى', 'ليلى'];
    const el = await mountMatch(`players="${names}" rounds="12"`, { width: 240 });
    expect(findAll(el, 'tbody bdi').map(text)).to.eql([...names.slice(0, 2), 'ليلى (3)', 'ليلى (4)']);
    el.finish();
    await frames(3);
    expect(findAll(el, 'img')).to.eql([]);
    for (const node of [part(el, 'banner'), el.parentElement]) expect(node.scrollWidth).to.be.at.most(240);
    expect(Math.max(...findAll(el, 'tbody bdi').map((name) => name.clientWidth))).to.be.above(50);
  });

  it('plays by its rules, with no game element inside', async () => {
    const el = await mountMatch('variant="watch" mode="place" timer="60"');
    expect(el.game).to.include({ variant: 'watch', remaining: 60_000 });
    expect(`${await controlsOf(el)}`)
      .to.contain('Flip')
      .and.not.match(/Autoplay|Finish/);
    expect(findAll(el, 'clock-solitaire')).to.eql([]);
  });

  it('scores a countdown that ran out behind confirm() in the old match, not the new', async () => {
    const el = await mountMatch('players="2" timer="3"');
    await use(el, 'Flip');
    const later = performance.now() + 5000;
    replace(performance, 'now', { value: () => later });
    el.newMatch();
    expect(outline(el)).to.eql(['turn', 'deal', 'tick', 'end', 'turn', 'deal']);
    expect([el.turn.player, el.standings.map(({ revealed }) => revealed)]).to.eql([1, [0, 0]]);
  });

  it('has its Speed and Sound buttons change its properties', async () => {
    const el = await mountMatch();
    for (const name of ['Sound', 'Faster']) await use(el, name);
    expect([el.sound, el.speed]).to.eql([true, 8]);
    el.sound = false;
    await el.updateComplete;
    expect(button(el, 'Sound').getAttribute('aria-pressed')).to.equal('false');
  });

  it('plays one turn for one tap, at three cards a second, and at two once three Kings are up', async () => {
    const clock = fakeClock();
    const el = await mountMatch('players="2" seed="1"');
    const gaps = { early: new Set(), late: new Set() };
    let [last, kings] = [performance.now(), 0];
    el.addEventListener('clock-flip', ({ detail }) => {
      gaps[kings === 3 ? 'late' : 'early'].add(Math.round(1000 / (performance.now() - last)));
      [last, kings] = [performance.now(), detail.kings];
    });
    await use(el, 'Play my turn');
    await pass(el, clock, 60_000);
    expect([[...gaps.early], [...gaps.late]]).to.eql([[3], [2]]);
    expect([heard(el, 'end').length, nameOf(mainButton(el))]).to.eql([1, 'Next: Player 2']);
  });

  it('plays a turn at the speed that the host or a player chose', async () => {
    const clock = fakeClock();
    for (const [attributes, presses] of [
      ['speed="1"', []],
      ['', ['slower', 'slower']],
    ]) {
      const el = await mountMatch(`seed="1" ${attributes}`);
      for (const action of [...presses, 'play']) el.press(action);
      await pass(el, clock, 5100);
      expect(el.game.seen).to.equal(5);
    }
  });

  it('is given up after a question, also when it is stored', async () => {
    const el = await mountMatch('players="2" persist');
    playTurns(el, 3);
    await use(el, 'New match');
    await use(el, 'Keep playing');
    expect(el.turn).to.include({ player: 2, round: 2 });
    await use(el, 'New match');
    expect(text(part(el, 'panel'))).to.contain('Give up this match for a new one?');
    await use(el, 'New match');
    el.remove();
    const next = await mountMatch('players="2" persist');
    expect(next.standings.map(({ revealed }) => revealed)).to.eql([0, 0]);
  });

  it('explains its scoring, shows no turn’s seed, and shares everyone’s place', async () => {
    const el = await mountMatch('players="Ann, Bo, Cy, Di" seed="1"');
    el.finish();
    el.show('help');
    await el.updateComplete;
    expect(text(el.shadowRoot)).to.contain('Most wins takes the match.').and.not.contain('r5p4');
    el.addEventListener('clock-share', (event) => event.preventDefault());
    el.share();
    expect(heard(el, 'share')[0].text.split('\n')).to.eql([
      'Clock Solitaire',
      '🏆 Di wins the match!',
      'Most games won: 1.',
      '1. Di · 1 win · 220 cards',
      '2. Ann · 217 cards',
      '3. Cy · 204 cards',
      '4. Bo · 185 cards',
      'Deal 1 · Round 5 of 5',
    ]);
  });

  it('has Pause in reach between the turns that its host plays, also in a race', async () => {
    const clock = fakeClock();
    const el = await mountMatch('players="2" timer="2" autoplay');
    await tap(clock, mainButton(el), { gap: 3100 });
    clock.tick(60_000);
    expect([el.turn.player, types(el).slice(-2), nameOf(mainButton(el))]).to.eql([
      1,
      ['end', 'pause'],
      'Resume',
    ]);
    await tap(clock, mainButton(el));
    expect([el.turn.player, el.game.autoplaying]).to.eql([2, true]);
  });
});

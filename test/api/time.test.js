import { expect } from '@open-wc/testing';
import { fakeClock } from '../helpers/clock.js';
import { heard, LOSES, mount, part, replace, setHidden, text, types } from '../helpers/table.js';

describe('time', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  it('runs from the first flip, and ticks only with a timer', async () => {
    const [plain, timed] = [await mount(), await mount('timer')];
    clock.tick(5000);
    for (const el of [plain, timed]) el.flip();
    clock.tick(2500);
    await timed.updateComplete;
    expect([plain.game.elapsed, timed.game.elapsed]).to.eql([2500, 2500]);
    expect(heard(plain, 'tick')).to.eql([]);
    expect(heard(timed, 'tick')).to.eql(
      [1000, 2000].map((elapsed) => ({ type: 'tick', elapsed, remaining: null })),
    );
    expect(text(part(timed, 'timer'))).to.equal('0:02');
  });

  it('paces autoplay, and follows a new speed', async () => {
    const el = await mount(`seed="${LOSES}" speed="2" autoplay`);
    expect(types(el)).to.eql(['deal', 'play']);
    clock.tick(2000);
    expect(el.game.seen).to.equal(4);
    el.speed = 10;
    await el.updateComplete;
    clock.tick(1000);
    expect(el.game.seen).to.equal(14);
    clock.tick(60_000);
    expect(el.game).to.include({ status: 'lost', autoplaying: false });
  });

  it('stands still while paused, until the next flip', async () => {
    const el = await mount(`seed="${LOSES}" autoplay`);
    clock.tick(2500);
    el.removeAttribute('autoplay');
    await el.updateComplete;
    clock.tick(9000);
    expect(el.game).to.include({ seen: 2, elapsed: 1500, paused: true });
    el.flip();
    clock.tick(5000);
    expect(el.game).to.include({ seen: 3, elapsed: 6500, paused: false, autoplaying: false });
    expect(heard(el, 'pause')).to.have.length(1);
  });

  it('is resumed with what the pause stopped, and turns no card for it', async () => {
    const el = await mount(`seed="${LOSES}" timer`);
    el.resume();
    el.flip();
    el.pause();
    el.resume();
    clock.tick(900);
    expect(el.game).to.include({ seen: 1, elapsed: 900, paused: false, autoplaying: false });
    el.play();
    el.pause();
    el.pause();
    el.resume();
    expect(el.game).to.include({ seen: 1, autoplaying: true });
    el.pause();
    el.flip();
    expect(types(el).join(' ')).to.equal('deal flip pause resume play pause resume play pause resume flip');
  });

  it('makes no burst after a stall', async () => {
    const el = await mount(`seed="${LOSES}" autoplay`);
    clock.jump(20_000);
    clock.tick(400);
    expect(el.game.seen).to.equal(1);
  });

  it('is stopped by undo during autoplay, and not refunded', async () => {
    const el = await mount(`seed="${LOSES}" autoplay`);
    clock.tick(3000);
    el.undo();
    expect(el.game).to.include({ autoplaying: false, elapsed: 2000 });
  });

  it('ends a countdown at zero, for good', async () => {
    const el = await mount(`seed="${LOSES}" timer="3"`);
    el.flip();
    clock.tick(9000);
    expect(heard(el, 'tick').map(({ remaining }) => remaining)).to.eql([2000, 1000, 0]);
    expect(el.heard.at(-1)).to.include({ type: 'end', outcome: 'timeout', revealed: 1, elapsed: 3000 });
    el.timer = 100;
    el.undo();
    el.finish();
    expect(el.game).to.include({ status: 'timeout', seen: 1, remaining: 0 });
  });

  it('checks the deadline before each flip', async () => {
    const el = await mount('timer="3"');
    el.flip();
    // As behind confirm(): time passes, and no timer rings.
    replace(performance, 'now', { value: () => 3500 });
    expect(el.flip()).to.equal(null);
    expect(el.game).to.include({ status: 'timeout', elapsed: 3000 });
  });

  it('takes two seconds for a mistake', async () => {
    const el = await mount(`seed="${LOSES}" mode="place" timer="5"`);
    el.flip();
    el.place(1);
    expect(el.game).to.include({ remaining: 3000, elapsed: 0 });
    el.place(1);
    el.place(1);
    expect(el.game).to.include({ remaining: 0, status: 'timeout', mistakes: 3 });
  });

  it('applies a limit that has passed from the next deal', async () => {
    const el = await mount('timer="60"');
    el.flip();
    clock.tick(10_000);
    el.timer = 5;
    expect(el.game).to.include({ status: 'playing', remaining: 50_000 });
    el.newGame();
    expect(el.game.remaining).to.equal(5000);
  });

  it('shows a result for three seconds before a loop deals again', async () => {
    const el = await mount(`seed="${LOSES}" speed="instant" autoplay loop`);
    clock.tick(2900);
    expect(el.game.status).to.equal('lost');
    clock.tick(400);
    expect(heard(el, 'end')).to.have.length(2);
    expect(el.game.seed).not.to.equal(el.seed);
    el.pause();
    clock.tick(60_000);
    expect(heard(el, 'deal')).to.have.length(2);
  });

  it('starts no loop from finish()', async () => {
    const el = await mount('autoplay loop');
    el.finish();
    clock.tick(60_000);
    expect(heard(el, 'deal')).to.have.length(1);
  });

  it('sets no timer while waiting, paused, ended or hidden', async () => {
    const el = await mount('timer mode="place"');
    const timersAfter = (step) => (step(), clock.countTimers());
    const steps = [
      () => {},
      () => el.flip(),
      () => el.pause(),
      () => el.play(),
      () => setHidden(true),
      () => setHidden(false),
      () => el.finish(),
      () => clock.tick(4000),
    ];
    expect(steps.map(timersAfter)).to.eql([0, 1, 0, 1, 0, 1, 1, 0]);
  });
});

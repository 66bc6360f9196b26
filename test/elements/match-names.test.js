import { expect, waitUntil } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { endTurn, playTurns } from '../helpers/match.js';
import {
  centre,
  click,
  find,
  findAll,
  focused,
  heard,
  mainButton,
  mountMatch,
  nameOf,
  part,
  press,
  rest,
  text,
} from '../helpers/table.js';

const PHONE = ['style="height:640px"', { width: 360 }];
const phone = (attributes = '') => mountMatch(`${attributes} ${PHONE[0]}`, PHONE[1]);
const ownField = (el) => find(el, '[part~=banner] input');
const namesOf = (el) => el.standings.toSorted((a, b) => a.player - b.player).map(({ name }) => name);

async function type(field, name) {
  await rest(field.getRootNode().host);
  await click(field);
  await press(...[...name].map((key) => (key === '\n' ? 'Enter' : key)));
}

describe('the players’ own names', () => {
  it('are typed in place, and reach the turn, the standings and the events', async () => {
    const el = await phone('players="2"');
    await type(ownField(el), ' Ann  Lee ');
    await press('Enter');
    expect([el.turn.name, el.game.autoplaying, focused()]).to.eql(['Ann Lee', false, mainButton(el)]);
    expect(text(part(el, 'banner'))).to.equal('Ann Lee to play Round 1 of 5');
    el.finish();
    expect(heard(el, 'turn').at(-2).name).to.equal('Ann Lee');
    expect(heard(el, 'match-end')[0].standings.map(({ name }) => name)).to.contain('Ann Lee');
  });

  it('are not ended by the Enter that ends a composition', async () => {
    const el = await phone();
    await type(ownField(el), 'Ann');
    for (const composing of [{ isComposing: true }, { keyCode: 229 }]) {
      ownField(el).dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, ...composing }));
      expect(focused() === ownField(el)).to.equal(true);
    }
  });

  it('are taken by the tap that plays', async () => {
    const el = await phone();
    await type(ownField(el), 'Ann');
    await click(mainButton(el));
    expect([el.turn.name, el.game.autoplaying]).to.eql(['Ann', true]);
  });

  it('are typed one after another in the scoreboard, and kept for a rematch and a reload', async () => {
    const el = await mountMatch('players="3" persist');
    await type(find(el, 'table input'), 'Ann\nBo\nCy\n');
    el.remove();
    const reloaded = await mountMatch('players="3" persist');
    expect(namesOf(reloaded)).to.eql(['Ann', 'Bo', 'Cy']);
    reloaded.finish();
    reloaded.newMatch();
    expect(namesOf(reloaded)).to.eql(['Ann', 'Bo', 'Cy']);
  });

  it('are text with a stated limit; Escape keeps the old one, and none gives back the number', async () => {
    const el = await phone();
    expect(ownField(el).placeholder).to.equal('Up to 20 letters');
    await type(ownField(el), '<img src=x onerror=alert(1)>\n');
    expect([el.turn.name, findAll(el, 'img')]).to.eql(['<img src=x onerror=a', []]);
    await type(ownField(el), 'Bo');
    await press('Escape');
    expect(el.turn.name).to.equal('<img src=x onerror=a');
    await type(ownField(el), ' \n');
    expect(el.turn.name).to.equal('Player 1');
  });

  it('are selected whole by a first click, and take the caret from a second', async () => {
    const el = await phone();
    await type(ownField(el), 'Annabel Richardson\n');
    await rest(el);
    const field = ownField(el);
    const [x, y] = centre(field);
    const selected = () => field.value.slice(field.selectionStart, field.selectionEnd);
    // Each click is well away from the last, or it would be a double one.
    await sendMouse({ type: 'click', position: [x - 20, y] });
    expect(selected()).to.equal('Annabel Richardson');
    await sendMouse({ type: 'click', position: [x + 20, y] });
    await waitUntil(() => selected() === '');
  });

  it('hold 20 letters of any script, whole after a reload, and are never blank', async () => {
    for (const [typed, kept = typed] of [
      ['श्रीमती लक्ष्मी त्रिपाठी'],
      [`${'a'.repeat(19)}🇳🇱b`, `${'a'.repeat(19)}🇳🇱`],
      ['\u200b', 'Player 1'],
    ]) {
      const el = await phone('persist');
      await type(ownField(el), '');
      // As an on-screen keyboard gives them: whole.
      for (const point of typed) document.execCommand('insertText', false, point);
      await press('Enter');
      el.remove();
      const reloaded = await phone('persist');
      expect(reloaded.turn.name).to.equal(kept);
      reloaded.remove();
      localStorage.clear();
    }
  });

  it('are the next player’s between turns, in a field outside any live region', async () => {
    const el = await phone();
    endTurn(el);
    await rest(el);
    expect([nameOf(ownField(el)), ownField(el).closest('[role=status], [aria-live]')]).to.eql([
      'Name of player 2',
      null,
    ]);
    await type(ownField(el), 'Bo\n');
    expect([namesOf(el).slice(0, 2), nameOf(mainButton(el))]).to.eql([['Player 1', 'Bo'], 'Next: Bo']);
  });

  it('are told apart on the table where two are the same, and stay as they are for a program', async () => {
    const el = await phone('players="Sam, Ann, sam"');
    expect([text(part(el, 'banner')), namesOf(el)]).to.eql([
      'Sam (1) to play Round 1 of 5',
      ['Sam', 'Ann', 'sam'],
    ]);
  });

  it('keep their keys from the game and from the page', async () => {
    const el = await phone('mode="place"');
    el.flip();
    const leaked = [];
    for (const kind of ['keydown', 'keypress', 'keyup', 'input', 'change'])
      el.parentElement.addEventListener(kind, ({ key }) => leaked.push([kind, key]));
    await type(ownField(el), 'Jack 4 qa');
    await press('ArrowLeft', 'Backspace');
    expect(leaked).to.eql([]);
    await press('Enter');
    expect([el.turn.name, el.game.seen, el.game.mistakes]).to.eql(['Jack 4 a', 1, 0]);
  });

  it('never go to the next player when the turn moves on', async () => {
    const el = await phone('players="2"');
    await type(ownField(el), 'Ann');
    playTurns(el, 1);
    await rest(el);
    await press('Tab');
    expect([namesOf(el)[1], ownField(el).value]).to.eql(['Player 2', '']);
  });

  it('are stops for Tab in the panel, and too large for a phone to zoom in on', async () => {
    const el = await mountMatch('players="2" style="height:250px"', { width: 300 });
    el.focus();
    el.show('stats');
    await rest(el);
    const stops = [];
    for (let tabs = 0; tabs < 4; tabs++) stops.push(await press('Tab').then(() => nameOf(focused())));
    expect(stops).to.eql(['Scoreboard', 'Name of player 1', 'Name of player 2', 'Close']);
    for (const field of findAll(el, 'input'))
      expect(parseFloat(getComputedStyle(field).fontSize)).to.be.at.least(16);
  });

  it('cannot be typed where the host gives them, or where the table is only shown', async () => {
    for (const attributes of ['players="Ann, Bo"', 'readonly'])
      expect(findAll(await mountMatch(attributes), 'input')).to.eql([]);
  });
});

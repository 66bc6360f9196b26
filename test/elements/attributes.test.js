import { expect } from '@open-wc/testing';
import { deal, play, winnableSeed } from '../../src/engine/index.ts';
import '../../src/match/index.ts';
import { fakeClock } from '../helpers/clock.js';
import { create, flip, heard, mount, replace, text, types, warnings } from '../helpers/table.js';
import { expectRefusals } from '../helpers/refusals.js';
import { BAD, DECK, DEFAULTS, DOUBTFUL, FORMS } from '../settings/values.js';

describe('attributes', () => {
  it('have their defaults, and go back to them with null or undefined', () => {
    const el = create();
    expect(el).to.include(DEFAULTS);
    for (const nothing of [null, undefined]) {
      for (const [name, [[value]]] of Object.entries(FORMS)) el[name] = value;
      for (const name of Object.keys(DEFAULTS)) el[name] = nothing;
      expect(el).to.include(DEFAULTS);
    }
  });

  for (const [name, groups] of Object.entries(FORMS)) {
    it(`read ${name} in every form`, () => {
      for (const [normal, ...typed] of groups) {
        for (const value of [normal, ...typed]) {
          const el = create({ [name]: value });
          expect(el[name], `${name} = ${value}`).to.equal(normal);
          if (typeof value === 'string') el.setAttribute(name, value);
          el.pause();
          expect(el[name], `${name}="${value}"`).to.equal(normal);
        }
      }
      expect(warnings).to.eql([]);
    });
  }

  for (const [name, values] of Object.entries(BAD)) {
    it(`answer a bad ${name} with the default, one error and one warning`, async () => {
      expectRefusals();
      for (const value of values) {
        warnings.length = 0;
        const el = await mount(`${name}="${value}"`);
        el.setAttribute(name, value);
        await flip(el, 1);
        expect(el[name]).to.equal(DEFAULTS[name]);
        expect(heard(el, 'error')).to.have.length(1);
        expect(el.heard[0]).to.include({ code: 'invalid-value', attribute: name, value });
        expect(warnings).to.have.length(1);
        expect(warnings[0]).to.contain(`${name}="${value.slice(0, 20)}`);
      }
    });
  }

  for (const [name, value, normal, advice] of DOUBTFUL) {
    it(`keep ${name}="${value}", with one warning and no error`, async () => {
      const el = await mount(`${name}="${value}"`);
      el.setAttribute(name, value);
      await flip(el, 1);
      expect([el[name.replace('-url', 'Url')], heard(el, 'error')]).to.eql([normal, []]);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.contain(`${name}="${value}" is read ${advice}`);
    });
  }

  it('do not warn of a value that has only one reading', () => {
    const relative = ['play', 'play.html?s={seed}', 'INDEX.PHP/play', 'v1.2/play', './example.com', '../a.b'];
    const clear = {
      timer: [1.25, 1.234, '1.75', '0.500', '4,200', '90.00', '1.00 min'],
      shareUrl: [...relative, '?at=example.com', '//example.com', 'https://example.com'],
    };
    for (const [name, values] of Object.entries(clear))
      for (const value of values) create({ [name]: value }).pause();
    expect(warnings).to.eql([]);
  });

  it('read braces that an editor has escaped', async () => {
    const el = await mount('seed="42" share-url="/p?s=%7Bseed%7D&t=%7bseed%7d&u=%7Bx%7D"');
    el.addEventListener('clock-share', (event) => event.preventDefault());
    el.share();
    expect(heard(el, 'share')[0].url).to.equal(`${location.origin}/p?s=42&t=42&u=%7Bx%7D`);
    expect(create({ cardFaces: 'a%20b/%7Brank%7D%7bsuit%7d.svg' }).cardFaces).to.equal(
      'a%20b/{rank}{suit}.svg',
    );
    expect(warnings).to.eql([]);
  });

  describe('players', () => {
    function match(players) {
      const el = create({ players }, 'clock-solitaire-match');
      el.pause();
      return el;
    }

    it('reads a list as a template prints it, and leaves a name its own brackets and quotes', () => {
      for (const [typed, ...names] of [
        ['["Al","Bo"]', 'Al', 'Bo'],
        ['[\n  "Zo\\u00eb",\n  "\\"Bo\\" [2]"\n]', 'Zoë', '"Bo" [2]'],
        [`['Al', "O'Hara"]`, 'Al', "O'Hara"],
        ['[“Al”, “Bo”,]', 'Al', 'Bo'],
        ['[Al, Bo]', 'Al', 'Bo'],
        ['[A] Al, Bo [B]', '[A] Al', 'Bo [B]'],
        ['"Al", Bo', '"Al"', 'Bo'],
      ])
        expect(match(typed).standings.map(({ name }) => name)).to.eql(names);
      expect(warnings).to.eql([]);
    });

    it('refuses a list of one name, of none, or of objects', () => {
      expectRefusals();
      for (const typed of ['["Al"]', '[]', '[3]', '[{"name":"Al"},{"name":"Bo"}]']) {
        const el = match(typed);
        expect([el.players, heard(el, 'error').length], typed).to.eql([4, 1]);
      }
    });

    it('warns when a comma parts a listed name', () => {
      for (const given of [['Lee, Al', 'Bo'], '["Lee, Al","Bo"]']) {
        const el = match(given);
        expect([el.players, heard(el, 'error')]).to.eql(['Lee, Al, Bo', []]);
        expect(warnings.splice(0).join()).to.contain('is read as 3 names');
      }
    });
  });

  it('suggest 500ms for speed="500"', async () => {
    expectRefusals();
    expect((await mount('speed="500"')).heard[0].message).to.contain('500ms');
  });

  it('let a bad deck give way to the seed, and show the card at fault', async () => {
    expectRefusals();
    const el = await mount(`seed="42" deck="${DECK.replace('QH', 'ZZ')}"`);
    expect(el.game.seed).to.equal('42');
    expect(text(el.shadowRoot)).to.contain('unknown "ZZ"; missing QH');
  });

  it('rank deck over seed over daily', () => {
    fakeClock();
    const el = create({ deck: DECK, seed: 'x', daily: true });
    expect([el.game.seed, el.flip().card]).to.eql([null, DECK.slice(-2)]);
    el.deck = null;
    expect(el.game.seed).to.equal('x');
    el.seed = null;
    expect(el.game.seed).to.equal('2030-01-15');
  });

  it('deal once for changes made together', async () => {
    const el = await mount('seed="1"');
    Object.assign(el, { seed: 2, winnable: true, variant: 'watch' });
    await el.updateComplete;
    expect(heard(el, 'deal').slice(1)).to.eql([
      { type: 'deal', seed: winnableSeed(2), day: null, variant: 'watch', resumed: false },
    ]);
  });

  it('leave the game alone for any other change, or a value set again', async () => {
    const el = await mount('seed="42"');
    await flip(el, 5);
    const changes = {
      seed: 42,
      daily: true,
      speed: 3,
      timer: true,
      mode: 'place',
      variant: 'sundial',
      theme: 'dark',
      persist: 'p',
      controls: 'none',
      loop: true,
    };
    for (const [name, value] of Object.entries(changes)) {
      el[name] = value;
      await el.updateComplete;
    }
    el.variant = 'travellers';
    el.finish();
    expect(heard(el, 'deal')).to.have.length(1);
    expect(el.game.flips).to.eql(play(deal(42)).flips);
  });

  it('are set aside by newGame until one of them changes', () => {
    const el = create({ seed: 'a' });
    el.newGame('b');
    el.seed = 'a';
    expect([el.seed, el.game.seed]).to.eql(['a', 'b']);
    el.seed = 'c';
    expect(el.game.seed).to.equal('c');
  });

  it('deal only games that come out with winnable, except from a deck', () => {
    const el = create({ winnable: true });
    for (let game = 0; game < 20; game++) {
      expect(play(deal(el.game.seed)).outcome).to.equal('won');
      el.newGame();
    }
    el.deck = deal(42);
    el.finish();
    expect(el.game.status).to.equal('lost');
  });

  it('read daily when dealing, in its zone, and not at midnight', async () => {
    const clock = fakeClock('2030-01-15T22:59:00Z');
    const el = await mount('daily="Europe/Paris"');
    clock.tick(120_000);
    el.speed = 2;
    await flip(el, 1);
    expect(types(el)).to.eql(['deal', 'flip']);
    expect([el.game.seed, create({ daily: 'Europe/Paris' }).game.seed]).to.eql(['2030-01-15', '2030-01-16']);
  });

  it('refuse an object where text is meant, and keep the game', () => {
    expectRefusals();
    const el = create({ seed: 42, persist: { name: 'x' } });
    el.newGame({ seed: 'x' });
    expect([el.game.seed, el.persist]).to.eql(['42', false]);
    expect(
      heard(el, 'error').map(({ attribute, message }) => [attribute, /not an object/.test(message)]),
    ).to.eql([
      ['persist', true],
      ['seed', true],
    ]);
  });

  it('refuse addresses that cannot work', async () => {
    expectRefusals();
    const bad = {
      'card-faces': ['cards/ace.png'],
      'share-url': ['javascript:alert(1)', 'https://{seed}.example.com/', 'http://'],
    };
    for (const [name, values] of Object.entries(bad)) {
      for (const value of values) {
        const el = await mount(`${name}="${value}"`);
        expect([el.cardFaces, el.shareUrl, heard(el, 'error')[0].attribute]).to.eql([null, null, name]);
      }
    }
  });

  it('never normalise a long run of marks, which takes quadratic time', () => {
    expectRefusals();
    let longest = 0;
    const { normalize } = String.prototype;
    replace(String.prototype, 'normalize', {
      value(form) {
        longest = Math.max(longest, this.length);
        return normalize.call(this, form);
      },
    });
    const marks = '\u0301\u0316'.repeat(4990);
    const el = create({ seed: marks, deck: marks, timer: marks, speed: marks, persist: marks });
    el.pause();
    expect([heard(el, 'error').length, longest]).to.eql([5, 9]);
  });

  it('are never written by the element', async () => {
    const el = await mount('seed="42"');
    Object.assign(el, { speed: 3, sound: true, fourColor: true });
    el.newGame();
    await flip(el, 3);
    expect(el.cloneNode().outerHTML).to.equal('<clock-solitaire seed="42"></clock-solitaire>');
  });
});

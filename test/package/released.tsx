// This compiled against the first release, and so must against every later one. Add nothing newer.
// An expected error that does not occur fails too.
import { ClockSolitaire, registerLocale } from 'clock-solitaire';
import type * as Game from 'clock-solitaire';
import {
  dailySeed,
  deal,
  explain,
  lengthOdds,
  parseDeck,
  play,
  simulate,
  winnableSeed,
} from 'clock-solitaire/engine';
import type * as Engine from 'clock-solitaire/engine';
import 'clock-solitaire/locales/de';
import { ClockSolitaireMatch, rank } from 'clock-solitaire/match';
import type * as Match from 'clock-solitaire/match';
import type { ClockSolitaireAttributes, ClockSolitaireMatchAttributes } from 'clock-solitaire/react';
import { css, html, type CSSResult, type PropertyValues } from 'lit';

const game: ClockSolitaire = document.createElement('clock-solitaire');
game.speed = 'fast';
game.speed.toFixed();
game.addEventListener('clock-flip', (event) => event.detail.card.toLowerCase());
document.addEventListener('clock-flip', (event) => event.detail.card.toLowerCase());
document.addEventListener('clock-match-end', (event) => event.detail.standings[0].place.toFixed());
document.querySelector('clock-solitaire-match')?.newMatch(play(deal(1)).revealed);
registerLocale('nl', { mistakes: { one: '{n} fout', other: '{n} fouten' } });

// @ts-expect-error An end has no card.
game.addEventListener('clock-end', (event) => event.detail.card);
// @ts-expect-error There is no such text.
registerLocale('nl', { flop: 'Draai' });

export const good = <clock-solitaire seed={42} timer onclock-flip={(event) => event.detail.rank.toFixed()} />;
// @ts-expect-error A game has no rounds.
export const bad = <clock-solitaire rounds={3} />;

// Any text, and nothing, is a value for every attribute.
declare const text: string | null | undefined;
game.mode = game.variant = game.theme = game.seed = game.timer = game.persist = game.daily = text;
game.deck = deal(1);
game.controls = false;
game.fourColor = game.sound = game.loop = game.winnable = game.autoplay = true;
const props: ClockSolitaireAttributes = {
  mode: text,
  variant: text,
  theme: text,
  class: 'wide',
  controls: ['flip'],
};
const matchProps: ClockSolitaireMatchAttributes = {
  players: ['Ann', 'Bo'],
  'onclock-turn': ({ detail }) => detail.name,
};
export const spread = [<clock-solitaire {...props} />, <clock-solitaire-match {...matchProps} />];

const match: ClockSolitaireMatch = new ClockSolitaireMatch();
export const read: [
  Game.Mode,
  Game.Variant,
  Game.Theme,
  Game.Status,
  Game.PileSnapshot[],
  Game.GameSnapshot,
] = [game.mode, game.variant, game.theme, game.game.status, game.game.piles, match.game];
export const moves: (Game.Flip | null | void)[] = [
  game.flip(),
  game.place(3),
  game.play(),
  game.pause(),
  game.finish(),
  game.undo(),
  game.seek(0),
  game.restart(),
  game.newGame('x'),
  game.focus({ preventScroll: true }),
  match.play(),
  match.pause(),
  match.finish(),
];
export const scores: [Match.Turn, Match.Standing[]] = [match.turn, match.standings];
export const functions = [rank, dailySeed, explain, lengthOdds, parseDeck, simulate, winnableSeed];
export type Names = [
  Game.Seed,
  Game.Suit,
  Game.Outcome,
  Game.Phrase,
  Game.Words,
  Game.DealDetail,
  Game.EndDetail,
  Game.ErrorDetail,
  Game.GameEvents['clock-tick'],
  Game.ClockEventMap['clock-swap'],
  Match.TurnResult,
  Match.MatchEvents,
  Match.MatchEventMap,
  Engine.Explanation,
  Engine.Simulation,
  Engine.SimulateOptions,
  Engine.PlayOptions,
  Engine.Playthrough,
];
export const ending: Game.EndDetail = {
  outcome: 'won',
  revealed: 52,
  seed: '13',
  variant: 'clock',
  elapsed: 0,
  mistakes: 0,
};
ClockSolitaire.registerLocale('nl', { flip: 'Draai' });

export class Framed extends ClockSolitaire {
  static override styles: CSSResult[] = [...ClockSolitaire.styles, css``];

  static override get observedAttributes() {
    return [...super.observedAttributes, 'caption'];
  }

  protected override render() {
    return html`<figure>${super.render()}</figure>`;
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
  }
}

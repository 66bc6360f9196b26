// Free play and matches: which of their games are under way, and so what each opens.
import type { ClockSolitaireMatch } from 'clock-solitaire/match';
import { inDigits, words } from './language.js';
import { recall, remember } from './remembered.js';
import type { Game } from './table.js';
import { addressOf, choiceAt, type Choice } from './ways.js';
import { followsChoice, wantsWinnable } from './winnable.js';

export interface Mark {
  /** Where the game goes on. */
  address: string;
  /** Says how far it has come, in the language of the moment. */
  describe(): string;
}

const ALL_CARDS = 52;

const isMatch = (game: Game): game is ClockSolitaireMatch => 'standings' in game;

/** How far a game has come, if it is under way. */
export function progressOf(game: Game): Mark['describe'] | undefined {
  const { seen, piles } = game.game;
  const hasEnded = game.offers.others.some(({ action }) => action === 'replay') || game.game.next === null;
  if (!isMatch(game)) {
    const cards = piles.flatMap(({ faceUp }) => faceUp).length;
    const isOver = hasEnded && game.game.status !== 'choosing';
    return seen && !isOver ? () => words.score(inDigits(cards), inDigits(ALL_CARDS)) : undefined;
  }
  const { turn, rounds, standings } = game;
  const isUntouched = !seen && turn.round === 1 && turn.player === 1;
  const isOver = hasEnded && turn.round === rounds && turn.player === standings.length;
  return isUntouched || isOver ? undefined : () => words.round(inDigits(turn.round), inDigits(rounds));
}

function create({ way, attributes }: Choice, winnable = false): Game {
  const game = document.createElement(way === 'match' ? 'clock-solitaire-match' : 'clock-solitaire');
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  if (winnable) game.setAttribute('winnable', '');
  return game;
}

/** A deal that is named has its own cards, whatever the player has chosen. And no choice hides a game under way. */
export function resumedGame(choice: Choice): Game {
  if (choice.deal || !followsChoice(choice)) return create(choice);
  const [chosen, other] = [wantsWinnable(), !wantsWinnable()].map((winnable) => create(choice, winnable));
  return !progressOf(chosen) && progressOf(other) ? other : chosen;
}

const nameOf = ({ way, query }: Choice): `last:${string}` => `last:${way}${query.players ?? ''}`;

/** A game that was dealt by name is stored under that address, so the way to it has to be kept. */
export function noteAddress(choice: Choice): void {
  const { search } = new URL(addressOf(choice));
  if ((recall(nameOf(choice)) ?? '') !== (choice.deal && search))
    remember(nameOf(choice), choice.deal && search);
}

/** Opening every way's game is too slow to do for each card. */
const stored = new Map<string, Mark | undefined>();

/** A game that is not on the table may have been played. */
export const forgetMarks = (): void => stored.clear();

/** What a way or a match has under way: the game on the table, the one played last, or its own. */
export function markOf(query: string, table: { game: Game; choice: Choice }): Mark | undefined {
  const choiceOf = (search: string): Choice => choiceAt(new URL(search, location.href).href);
  const markAt = (choice: Choice, game = resumedGame(choice)): Mark | undefined => {
    const describe = progressOf(game);
    return describe && { address: addressOf(choice), describe };
  };
  const own = choiceOf(query);
  const onTable = nameOf(own) === nameOf(table.choice) && markAt(table.choice, table.game);
  if (onTable || addressOf(own) === addressOf(table.choice)) return onTable || undefined;
  const last = recall(nameOf(own));
  const isElsewhere = last && addressOf(choiceOf(last)) !== addressOf(table.choice);
  if (!stored.has(query)) stored.set(query, (isElsewhere && markAt(choiceOf(last))) || markAt(own));
  return stored.get(query);
}

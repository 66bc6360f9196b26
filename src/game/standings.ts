import { DECK_SIZE } from '../engine/cards.js';
import { sum } from '../engine/numbers.js';
import type { TurnResult } from '../engine/match-progress.js';

export type { TurnResult };

export interface Standing {
  /** From 1, in the order of play. */
  player: number;
  name: string;
  wins: number;
  /** Cards revealed in all rounds together. */
  revealed: number;
  /** Players who are level share a place, and the next is skipped: 1, 1, 3. */
  place: number;
}

type Score = Pick<Standing, 'wins' | 'revealed'>;

const lead = (a: Score, b: Score): number => a.wins - b.wins || a.revealed - b.revealed;

/** One player's results, from those of the whole match in the order played. */
export const resultsOf = (results: TurnResult[], player: number, players: number): TurnResult[] =>
  results.filter((_, turn) => turn % players === player - 1);

/** Best first: by wins, then by cards revealed. */
export function rank(names: string[], results: TurnResult[]): Standing[] {
  const scores = names.map((name, at) => {
    const own = resultsOf(results, at + 1, names.length);
    return {
      player: at + 1,
      name,
      wins: own.filter(({ outcome }) => outcome === 'won').length,
      revealed: sum(own.map(({ revealed }) => revealed)),
    };
  });
  return scores
    .map((score) => ({ ...score, place: 1 + scores.filter((other) => lead(other, score) > 0).length }))
    .sort((a, b) => a.place - b.place);
}

/** What the player in turn has to play for. */
export type Stake =
  /** They begin a round, so passing the others would only mean that they have had one more turn. */
  | { kind: 'opens' }
  /** They have just passed the best of the others, or were ahead as the turn began. */
  | { kind: 'took' | 'leads' }
  | { kind: 'cards'; cards: number }
  /** Only a won game would put them ahead, or not even that. */
  | { kind: 'win' | 'far' };

/** By the standings before this turn, and the cards that it has `revealed` so far. */
export function stakeOf(standings: Standing[], player: number, revealed: number): Stake {
  const own = standings.find((each) => each.player === player)!;
  const rival = standings.find((each) => each !== own)!;
  if (lead(own, rival) > 0) return { kind: 'leads' };
  const needed = rival.revealed - own.revealed + 1;
  if (own.wins === rival.wins && needed < DECK_SIZE) {
    if (player === 1) return { kind: 'opens' };
    return revealed < needed ? { kind: 'cards', cards: needed - revealed } : { kind: 'took' };
  }
  const ifWon = { wins: own.wins + 1, revealed: own.revealed + DECK_SIZE };
  return { kind: lead(ifWon, rival) > 0 ? 'win' : 'far' };
}

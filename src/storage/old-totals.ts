// Adds up the counts of versions 1 to 3. They name their latest deals, but do not say which of them were won.
import { DECK_SIZE } from '../engine/cards.js';
import { isLive } from './facts.js';
import { wordsIn } from './fields.js';
import { addingUp, least, NO_TOTAL, type Counts, type Total } from './totals.js';

/** Whether `later` is the same old record as `total`, after more games. */
export function supersedes(later: Total, total: Total): boolean {
  const isLater = later.played > total.played && later.mark >= total.mark;
  const hasItsWins = !isLive(later) || later.won >= total.won;
  return isLater && hasItsWins && total.deals !== '' && later.deals.includes(total.deals);
}

/** How many of its games none of `others` is known to hold. */
function gamesBeyond(others: Total[], total: Total): number {
  const named = new Set(others.flatMap(({ deals }) => wordsIn(deals)));
  const unnamed = (deals: string[]): number => deals.filter((deal) => !named.has(deal)).length;
  const deals = wordsIn(total.deals);
  // Two that have one deal as the same game of their lives have the games before it in common, named or not.
  const beyondEach = others.map((other) => {
    const theirs = wordsIn(other.deals);
    const [ourFirst, theirFirst] = [total.played - deals.length, other.played - theirs.length];
    const first = Math.max(ourFirst, theirFirst);
    const rest = deals.slice(first - ourFirst);
    return rest.length && rest[0] === theirs[first - theirFirst] ? unnamed(rest) : Infinity;
  });
  return Math.min(total.played - deals.length + unnamed(deals), ...beyondEach);
}

/** `counts` with so many `games` of `total`: its wins first, so that none is dropped. */
function withGames(counts: Counts, total: Total, games: number): Counts {
  const lengths = [...counts.lengths];
  for (let cards = DECK_SIZE, left = games; cards >= 0; cards--) {
    const taken = Math.min(left, total.lengths[cards]);
    lengths[cards] += taken;
    left -= taken;
  }
  return addingUp({
    played: counts.played + games,
    won: Math.max(counts.won + Math.min(games, total.won), total.won),
    streak: counts.played ? counts.streak : total.streak,
    bestStreak: Math.max(counts.bestStreak, total.bestStreak),
    bestTime: least(counts.bestTime, total.bestTime),
    lengths,
  });
}

/** Each total adds the games that no larger one, and no erased one, is known to hold. */
export function sumOf(totals: Total[]): Counts {
  const erased = totals.filter((total) => !isLive(total));
  const largestFirst = totals.filter((total) => isLive(total) && gamesBeyond(erased, total)).reverse();
  let counts: Counts = NO_TOTAL;
  const known = [...erased];
  for (const total of largestFirst) {
    counts = withGames(counts, total, gamesBeyond(known, total));
    known.push(total);
  }
  return counts;
}

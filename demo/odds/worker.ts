import { simulate } from 'clock-solitaire/engine';

export interface Run {
  games: number;
  variant: 'clock' | 'watch';
}

const LARGEST_BATCH = 200_000;

// Batches grow with the run, which spaces the points evenly on a logarithmic axis, and stop at each power of ten.
addEventListener('message', ({ data: { games: wanted, variant } }: MessageEvent<Run>) => {
  const histogram = Array<number>(53).fill(0);
  for (let games = 0; games < wanted;) {
    const nextPower = 10 ** String(games).length;
    const batch = Math.min(
      Math.max(10, Math.ceil(games / 12)),
      LARGEST_BATCH,
      nextPower - games,
      wanted - games,
    );
    simulate({ games: batch, variant }).histogram.forEach((count, cards) => (histogram[cards] += count));
    games += batch;
    postMessage({ games, wins: histogram[52], histogram });
  }
});

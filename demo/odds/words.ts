import type { Simulation } from 'clock-solitaire/engine';
import type { Run } from './worker.js';

const format = (options: Intl.NumberFormatOptions) => new Intl.NumberFormat('en', options).format;

export const count = format({});
export const short = format({ notation: 'compact' });
const oneIn = format({ maximumFractionDigits: 1 });
const digits = format({ style: 'percent', minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

/** Three digits, however small the share. */
export const percent = (share: number): string => (share ? digits(share) : '0%');

export const gameOf = ({ variant }: Run): string => (variant === 'watch' ? 'Watch' : 'Clock');

export const progressOf = (run: Run, played: number): string =>
  played ? `${count(played)} of ${count(run.games)} games played` : 'No games played';

export function resultOf(how: string, run: Run, result: Simulation | undefined): string {
  if (!result) return `${how} before any game was counted.`;
  const { games, wins } = result;
  const won = `${count(wins)} ${wins === 1 ? 'win' : 'wins'} in ${count(games)} games of ${gameOf(run)}`;
  const rate = wins ? `, or ${percent(wins / games)}: one in ${oneIn(games / wins)}` : '';
  const exact = run.variant === 'clock' ? ` The exact chance is ${percent(1 / 13)}.` : '';
  return `${how}: ${won}${rate}.${exact}`;
}

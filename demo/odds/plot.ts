import { html, svg, type TemplateResult } from 'lit';

export type Point = [x: number, share: number];

export interface Plot {
  from: number;
  to: number;
  /** The least that the axis of shares must reach. */
  least: number;
  ticks: [x: number, label: string][];
  exact: Point[];
  measured: Point[];
  bars?: boolean;
}

/** Only the inner picture stretches, so that labels keep their size at any width. */
export function plot({ from, to, least, ticks, exact, measured, bars }: Plot): TemplateResult {
  // A multiple of 4%, so that each quarter is a whole number.
  const top = Math.ceil(Math.max(least, ...measured.map(([, share]) => share)) * 25) / 25;
  const x = (value: number): number => ((value - from) / (to - from)) * 100;
  const y = (share: number): number => 100 - (share / top) * 100;
  const line = (points: Point[]): string =>
    points.map(([at, share], index) => `${index ? 'L' : 'M'}${x(at)} ${y(share)}`).join('');
  const columns = (points: Point[]): string =>
    points.map(([at, share]) => `M${x(at - 0.38)} 100V${y(share)}H${x(at + 0.38)}V100z`).join('');
  const levels = [0, 1, 2, 3, 4].map((quarter) => (top * quarter) / 4);
  return html`<svg>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="grid" d=${levels.map((share) => `M0 ${y(share)}H100`).join('')} />
      <path class=${bars ? 'bars' : 'line'} d=${(bars ? columns : line)(measured)} />
      <path class="exact of-clock" d=${line(exact)} />
    </svg>
    ${levels.map(
      (share) =>
        svg`<text x="-6" y="${y(share)}%" dy=".35em" text-anchor="end">${Math.round(share * 100)}%</text>`,
    )}
    ${ticks.map(([at, label]) => svg`<text x="${x(at)}%" y="100%" dy="1.5em" text-anchor="middle">${label}</text>`)}
  </svg>`;
}

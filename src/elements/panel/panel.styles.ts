import { css } from 'lit';

export const panelStyles = css`
  .shade {
    position: absolute;
    z-index: 5;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: clamp(0px, 8cqmin - 18px, 12px);
    outline: none;
    background: #0008;
  }
  .panel {
    display: flex;
    flex-direction: column;
    width: 26em;
    min-width: 0;
    max-height: 100%;
    border: 1px solid var(--_clock-tint);
    border-radius: 14px;
    font-size: min(1em, max(12px, 7cqmin));
  }
  .panel header {
    flex: none;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
    padding: 4px;
    padding-inline-start: min(1em, 5cqw);
  }
  .panel header[data-tight~='1'] b {
    font-size: 0.8em;
  }
  .panel header[data-tight~='2'] b {
    overflow-wrap: anywhere;
  }
  .panel header button {
    flex: none;
    border-radius: 50%;
  }
  .page {
    display: grid;
    grid-template-columns: 100%;
    grid-auto-rows: max-content;
    gap: 0.75em;
    padding: 4px min(1em, 5cqw) min(1em, 5cqw);
    overflow: auto;
    overscroll-behavior: contain;
    overflow-wrap: break-word;
    font-size: 0.9375em;
    line-height: 1.4;
  }
  .page:focus-visible {
    outline-offset: -3px;
  }

  .shade.why {
    background: #0003;
  }
  /* More opens where its button is, with every control in view; and Why? leaves what it can of the board. */
  @container frame (orientation: portrait) {
    .shade.why,
    .shade.more {
      align-items: end;
      padding-bottom: max(clamp(0px, 8cqmin - 18px, 12px), 50cqh - 50cqw - 8em);
    }
  }
  .more .page {
    grid-template-columns: repeat(4, minmax(44px, 1fr));
    grid-auto-rows: minmax(44px, 4.25em);
    gap: 2px;
    padding: 0 4px 4px;
    outline: none;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  @container frame (min-height: 440px) {
    .more .page {
      grid-template-columns: repeat(auto-fill, minmax(min(5em, 30%), 1fr));
      gap: 4px;
    }
  }
  .more .page button {
    flex-direction: column;
    gap: 2px;
    padding: 0 1px;
    contain: size;
  }
  .more .page span {
    font-size: 0.8125em;
  }
  .more .page [data-tight~='1'] span {
    font-size: 0.75em;
  }
  .more .page [data-tight~='2'] span {
    font-size: 0.69em;
  }
  .more .page input {
    grid-column: 1 / -1;
    margin: auto 8px;
  }

  dl,
  .answers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    margin: 0;
  }
  .answer {
    padding: 4px min(1em, 4cqw);
    overflow-wrap: anywhere;
    font-weight: 700;
  }
  .restart .answer,
  .new .answer {
    flex: auto;
  }
  dl div {
    flex: 30%;
    padding: 6px 8px;
    border-radius: 10px;
    background: var(--_clock-tint);
    text-align: center;
    font-size: 0.8125em;
  }
  dd {
    margin: 0;
    font-size: 1.6em;
    font-weight: 700;
  }
  .chart {
    direction: ltr;
    fill: currentColor;
    font-size: 9px;
    text-anchor: middle;
  }
  .bars {
    stroke: color-mix(in srgb, var(--_clock-accent) 70%, var(--_clock-text));
    stroke-width: 4;
  }
  .curve {
    fill: none;
    stroke: currentColor;
  }
  textarea {
    max-height: calc(100cqh - 7em);
    padding: 8px;
    font: inherit;
    line-height: 1.2;
    resize: none;
  }
`;

import { css } from 'lit';

/** A cqmin is a hundredth of the board's side. Text is the reader's size as far as the board can hold it. */
export const resultStyles = css`
  .announcer,
  .confetti {
    position: absolute;
    z-index: 4;
    inset: 0;
    display: grid;
    place-items: center;
    grid-template: 100% / 100%;
    pointer-events: none;
  }
  .result {
    display: grid;
    place-content: center;
    gap: 0.25em;
    width: min-content;
    min-width: max(53cqmin, 7.4em);
    max-width: 96cqmin;
    min-height: 53cqmin;
    max-height: 56cqmin;
    padding: 0 4cqmin;
    border: 0.8cqmin solid var(--_clock-accent);
    border-radius: 27cqmin;
    box-shadow: 0 1cqmin 5cqmin #0008;
    font-size: min(max(1em, 3.6cqmin), 7.2cqmin);
    text-align: center;
    text-wrap: balance;
  }
  /* Room for the curve, as content: padding would let the words spill into it unnoticed. */
  .result::before,
  .result::after {
    content: '';
    height: 6.5cqmin;
  }
  .stage .alarm {
    position: absolute;
    z-index: 5;
    top: 0;
    width: 44px;
    border-radius: 50%;
    background: var(--_clock-paper);
  }
  .stage .alarm span {
    display: none;
  }
  /* The first and last lines stand where the disc is narrower. */
  .result:not(.decided, [data-tight~='2']) b {
    padding: 0 4.5cqmin;
  }
  .result span {
    padding: 0 2cqmin;
  }
  .result:not(.lit),
  .result.slotted,
  .panel {
    /* Opaque, whatever the host makes of the table. */
    background-color: var(--_clock-backing);
    background-image: linear-gradient(var(--_clock-table) 0 0);
    color: var(--_clock-text);
  }
  .result.lit {
    border-color: #fff9;
    background-image: repeating-conic-gradient(from -7.5deg, #fff4 0 15deg, #0000 0 30deg);
    box-shadow:
      0 0 0 1cqmin var(--_clock-accent),
      0 0 8cqmin 1cqmin var(--_clock-accent);
  }
  .result b {
    font-size: 1.5em;
    line-height: 1.1;
  }
  .result i,
  .result span {
    font-size: 0.8125em;
    font-style: normal;
    white-space: pre-line;
  }
  .result i:empty,
  .result[data-tight~='3'] i {
    display: none;
  }
  .result[data-tight~='1'] b,
  .decided b {
    font-size: 1.15em;
  }
  .result.decided,
  .result[data-tight~='2'] {
    min-width: 70cqmin;
    min-height: 40cqmin;
    max-height: 80cqmin;
    border-radius: 10cqmin;
  }
  .result[data-tight~='3'],
  .result.slotted {
    align-content: safe center;
    width: fit-content;
    max-height: 96cqmin;
    overflow: auto;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  .result[data-tight~='3'] {
    font-size: min(0.8em, 5.6cqmin);
  }
  .result.slotted {
    min-height: 30cqmin;
    border-radius: 5cqmin;
  }
  .confetti {
    width: 100%;
    fill: var(--_clock-accent);
    stroke: #1d2438;
    stroke-width: 0.5;
  }
  .confetti:nth-child(2) {
    fill: #f0605d;
  }
  .confetti:nth-child(3) {
    fill: #7fd1c0;
  }
  .ribbon {
    position: absolute;
    z-index: 4;
    top: 60.5%;
    left: 50%;
    width: max-content;
    max-width: 96%;
    padding: 0.2em 0.7em;
    border: 1px solid;
    border-radius: 1em;
    background: #fffdf7;
    color: #1d2438;
    font-size: min(max(0.8125em, 2.8cqmin), 5.4cqmin);
    text-align: center;
    translate: -50%;
    pointer-events: none;
  }
  .ribbon.wrong {
    background: #a82318;
    color: #fff;
  }
  .ribbon.rows {
    top: 6%;
    right: 1%;
    left: auto;
    width: min-content;
    min-width: 21%;
    padding: 0.3em;
    border-radius: 0.5em;
    font-size: min(0.8125em, 4.4cqmin);
    translate: none;
  }
`;

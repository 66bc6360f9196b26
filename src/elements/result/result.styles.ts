import { css } from 'lit';

/** A cqmin is a hundredth of the board's side. Text is the reader's size as far as the board can hold it. */
export const resultStyles = css`
  .result,
  .caption,
  .ribbon,
  .confirm,
  [data-action='unsaved'] {
    position: absolute;
    z-index: 4;
    text-align: center;
  }
  /* A medal within the ring of cards, with the Kings' pile at its head. */
  .result {
    inset: 24% 0 auto;
    display: grid;
    grid-template: 19.5cqmin / 100%;
    justify-items: center;
    width: 52cqmin;
    height: 52cqmin;
    margin: auto;
    border: 0.6cqmin solid var(--_clock-accent);
    border-radius: 50%;
    /* For a reader with large type the text grows further, as far as the medal can hold it. */
    font-size: calc(min(max(1em, 4.4cqmin), 5cqmin) + clamp(0px, (1em - max(16px, 3cqmin)) / 2, 2.5cqmin));
    line-height: 1.15;
    text-wrap: balance;
    pointer-events: none;
  }
  /* A small board has no room beside it for what that would push out. */
  @container stage (width < 300px) {
    .result {
      font-size: min(max(1em, 4.4cqmin), 5cqmin);
    }
  }
  /* Room for the King and for the curve, as content: padding, or a box with no width, would spill unnoticed. */
  .result::before,
  .result::after {
    content: '';
    width: 1px;
    height: 6cqmin;
  }
  .result.lit {
    background: repeating-conic-gradient(from -7.5deg, var(--_clock-ray, #fff4) 0 15deg, #0000 0 30deg)
      var(--_clock-accent);
    border-color: #fff9;
  }
  .result b {
    padding: 0 2.5cqmin;
    white-space: nowrap;
  }
  .result b :nth-child(2) {
    font-size: 2em;
    line-height: 1;
  }
  .lit b {
    font-size: 1.55em;
    line-height: 1;
  }
  .result i {
    max-width: 40cqmin;
    font-size: 0.9em;
    font-style: normal;
    white-space: pre-line;
  }
  .result i + i {
    max-width: 31cqmin;
  }
  .result i:empty {
    display: none;
  }
  .own:not([hidden]) {
    display: contents;
  }
  .result[data-tight~='1'] > * {
    font-size: 0.87em;
  }
  .result[data-tight~='2'] > * {
    font-size: 0.75em;
  }
  /* What the medal cannot hold goes beside the board, a line at a time. */
  .result[data-tight~='3'] b {
    font-size: min(1em, 4.2cqmin);
  }
  .result.lit[data-tight~='3'] b {
    font-size: min(1.55em, 6.4cqmin);
  }
  .result[data-tight~='3'] i + i,
  .result[data-tight~='4'] i {
    display: none;
  }
  .result[data-tight~='4'] b {
    white-space: normal;
  }
  /* A host's own words have a plate, which grows downwards. */
  .result.slotted {
    width: fit-content;
    min-width: 52cqmin;
    max-width: 96cqmin;
    height: auto;
    min-height: 52cqmin;
    max-height: 75cqmin;
    padding: 0 4cqmin;
    border-radius: 12cqmin;
    overflow: auto;
    overflow-wrap: anywhere;
    pointer-events: auto;
    background: linear-gradient(var(--_clock-table), var(--_clock-table)) var(--_clock-backing);
    color: inherit;
  }
  .result.rows :is(b, i) {
    max-width: none;
    white-space: normal;
  }

  /* A band below the cards, which draw back for it. */
  .result.result.rows,
  .caption {
    inset: 73% 0 0;
    display: grid;
    grid-template: none / 100%;
    align-content: safe center;
    width: auto;
    max-width: none;
    height: auto;
    min-height: 0;
    padding: 0 2cqmin;
    border-radius: 12px;
    overflow: auto;
  }
  .result.rows {
    font-size: min(max(1em, 4.4cqmin), 5cqmin);
  }
  .rows::before,
  .rows::after {
    display: none;
  }
  .caption {
    visibility: hidden;
    font-size: min(1em, 5.8cqmin);
    line-height: 1.15;
  }
  [data-crowded] .caption {
    visibility: inherit;
  }
  .caption[data-tight~='1'] p {
    font-size: 0.87em;
  }
  /* A chain of numerals then tells the rest of the loop. */
  .caption[data-tight~='2'] span + span {
    display: none;
  }
  .caption[data-tight~='2'] .chain {
    display: inline-block;
    margin: 0 0.6em;
  }
  .caption[data-tight~='2'] .chain::before {
    content: attr(data-chain);
  }
  .result.rows.slotted[data-tight~='3'],
  .caption[data-tight~='3'] {
    top: auto;
    min-height: 27%;
  }
  .caption[data-tight~='3'] p {
    font-size: 0.72em;
  }

  /* The top corners are the only places that no card or numeral ever has. */
  .ribbon {
    top: 0;
    right: 0;
    width: 24cqmin;
    max-height: 20cqmin;
    padding: 1cqmin 0.7cqmin;
    border: 1px solid;
    border-radius: 2.5cqmin;
    font-size: min(max(0.8125em, 2.8cqmin), 4.8cqmin);
    line-height: 1.1;
    white-space: pre-line;
    pointer-events: none;
  }
  .ribbon.rows {
    width: 23cqmin;
  }
  .ribbon[data-tight~='1'] {
    font-size: min(0.7em, 3.8cqmin);
  }
  .ribbon[data-tight~='2'] {
    font-size: 2.9cqmin;
  }
  .ribbon.wrong {
    background: #a82318;
    color: #fff;
  }
  [data-action='unsaved'] {
    top: 0;
    right: 0;
    width: 44px;
    border-radius: 50%;
    background: var(--_clock-paper);
    color: var(--_clock-alarm);
  }
  [data-action='unsaved'] span {
    display: none;
  }
  .confirm {
    top: 0;
    left: 0;
    font-size: min(1em, max(11px, 3.8cqmin));
    font-weight: 700;
  }
  .below {
    top: auto;
    bottom: 0;
  }
  .confirm button {
    flex-direction: column;
    min-width: max(44px, 17cqmin);
    min-height: max(44px, 15cqmin);
  }
`;

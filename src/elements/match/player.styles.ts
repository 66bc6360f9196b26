import { css } from 'lit';

/** The players' colours, badges and names. Each has a bright colour for dark text, and a deep one for the dial. */
export const playerStyles = css`
  [data-player='1'] {
    --_clock-player: #7cc4ff;
    --_clock-deep: #1c2f57;
  }
  [data-player='2'] {
    --_clock-player: #ffa45c;
    --_clock-deep: #5e2f10;
  }
  [data-player='3'] {
    --_clock-player: #7fdc96;
    --_clock-deep: #124630;
  }
  [data-player='4'] {
    --_clock-player: #ffa3d1;
    --_clock-deep: #641c48;
  }
  [data-player='5'] {
    --_clock-player: #c4a8ff;
    --_clock-deep: #38266b;
  }
  [data-player='6'] {
    --_clock-player: #5fe0dc;
    --_clock-deep: #0b4650;
  }
  [data-player='7'] {
    --_clock-player: #dfe45e;
    --_clock-deep: #40440f;
  }
  [data-player='8'] {
    --_clock-player: #d3d7e0;
    --_clock-deep: #33373f;
  }

  .badge {
    flex: none;
    display: grid;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border: 1px solid #1d243855;
    border-radius: 50%;
    background: var(--_clock-player);
    color: #1d2438;
    font-size: 0.875em;
    font-style: normal;
    font-weight: 700;
  }
  .dot {
    width: 0.8em;
    height: 0.8em;
  }
  [data-text]::before {
    content: attr(data-text);
  }
  .crown {
    flex: none;
    width: 1em;
  }

  .name {
    display: flex;
    min-width: 0;
    white-space: pre;
  }
  .name span {
    min-width: 0;
    /* Sideways only, since the tails of letters hang below their line. */
    overflow-x: clip;
    text-overflow: ellipsis;
  }
  .name .shared {
    flex-shrink: 9999;
    min-width: 2.1em;
  }

  .icon.pencil {
    width: 1em;
  }
  .field {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    padding: 0 0.4em;
    border: 0;
    border-radius: 8px;
    background: #fffdf7;
    color: #1d2438;
    font: inherit;
    /* Safari on a phone zooms in on anything smaller. */
    font-size: max(16px, 1em);
    text-overflow: ellipsis;
    opacity: 0;
  }
  /* The badge stays in view, to say whose name is being typed. The field's own direction is that of its text. */
  :is(.who, .player):focus-within > .badge {
    z-index: 1;
    pointer-events: none;
  }
  [dir='ltr'] .field {
    padding-left: 2em;
  }
  [dir='rtl'] .field {
    padding-right: 2em;
  }
  .field:focus {
    outline: 3px solid var(--_clock-player);
    outline-offset: -3px;
    box-shadow: 0 0 0 1.5px var(--_clock-text);
    opacity: 1;
  }
  .field::placeholder {
    color: #60646f;
    font-weight: 400;
    opacity: 1;
  }
  @media print {
    .pencil {
      display: none;
    }
  }
`;

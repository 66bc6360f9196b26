import { css } from 'lit';

/** The rounds scroll between the names and the totals, in a gap of whole columns, so that no score is cut. */
export const scoreboardStyles = css`
  .sheet {
    --_clock-signs: 1.6em;
    /* The rows close up as far as they can, before any has to be scrolled to. */
    --_clock-row: clamp(1.4em, (100cqh - var(--_clock-signs)) / (var(--_clock-players) + 1), 3.2em);
    --_clock-cell: clamp(2ch + 0.5em, (100cqw - 20em) / var(--_clock-rounds), 2ch + 1.4em);
    --_clock-wins: max(2ch + 0.7em, var(--_clock-wins-word) * 0.47em + 0.5em);
    --_clock-cards: max(4ch + 0.9em, var(--_clock-cards-word) * 0.47em + 0.5em);
    flex: 1;
    min-height: 0;
    container-type: size;
    /* As large as leaves room for five rounds and every player. */
    font-size: clamp(0.8125em, min(100cqw / 26, 100cqh / (var(--_clock-players) * 1.7 + 3.3)), 1em);
    line-height: 1.1;
  }
  .scroller {
    position: relative;
    max-height: calc(100% - var(--_clock-signs));
    overflow: auto;
    container-type: inline-size;
    scroll-snap-type: both mandatory;
    /* The signs below it say what is out of view. */
    scrollbar-width: none;
  }
  table {
    --_clock-rest: calc(100cqw - var(--_clock-wins) - var(--_clock-cards));
    /* A round can be scrolled to, and a name cannot. */
    --_clock-least-name: clamp(6.5em, var(--_clock-name-word) * 0.57em + 3.4em, 50cqw);
    --_clock-gap: clamp(
      var(--_clock-cell),
      var(--_clock-rest) - var(--_clock-least-name),
      var(--_clock-rounds) * var(--_clock-cell)
    );
    --_clock-names: calc(var(--_clock-rest) - var(--_clock-gap));
    width: calc(100cqw - var(--_clock-gap) + var(--_clock-rounds) * var(--_clock-cell));
    table-layout: fixed;
    border-spacing: 0;
    font: inherit;
    color: inherit;
    text-align: center;
  }
  @supports (width: round(down, 1px, 1px)) {
    .scroller {
      max-height: calc(round(down, 100cqh - var(--_clock-signs) + 1px, var(--_clock-row)) + 1px);
    }
    table {
      --_clock-gap: clamp(
        var(--_clock-cell),
        round(down, var(--_clock-rest) - var(--_clock-least-name), var(--_clock-cell)),
        var(--_clock-rounds) * var(--_clock-cell)
      );
    }
  }
  th,
  td {
    width: var(--_clock-cell);
    height: var(--_clock-row);
    padding: 0;
    box-shadow: inset 0 -1px var(--_clock-tint);
    background-color: var(--_clock-backing);
    background-image: linear-gradient(var(--_clock-table) 0 0);
    font-weight: 400;
  }
  td:not(.total) {
    scroll-snap-align: start;
    scroll-margin-top: var(--_clock-row);
    scroll-margin-inline-start: var(--_clock-names);
  }
  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    color: var(--_clock-soft);
  }
  th:first-child,
  .total {
    position: sticky;
    z-index: 1;
  }
  thead th:first-child,
  thead .total {
    z-index: 2;
  }
  th:first-child {
    inset-inline-start: 0;
    width: var(--_clock-names);
    padding-inline-start: 4px;
    text-align: start;
  }
  .total {
    inset-inline-end: var(--_clock-cards);
    width: var(--_clock-wins);
  }
  .total:last-child {
    inset-inline-end: 0;
    width: var(--_clock-cards);
  }

  thead span {
    font-size: 0.85em;
  }
  thead th:first-child {
    text-align: end;
  }
  .player {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-inline-end: 0.2em;
  }
  @container frame (min-height: 32em) {
    .panel .two-words {
      flex-wrap: wrap;
    }
  }
  /* The places and the crown need the room. */
  .player :is(b, .crown) ~ .pencil {
    display: none;
  }
  /* In WebKit, a tall font's line in the last name's field would make the rows scroll. */
  tbody th:not(:focus-within) {
    overflow: hidden;
  }
  /* A name is typed across the whole row. */
  tbody th:focus-within {
    z-index: 3;
  }
  .player .field:focus {
    width: 100cqw;
  }
  .marked > *,
  .perfect {
    background: var(--_clock-player);
    color: #1d2438;
  }
  .marked .badge {
    border-color: currentColor;
  }
  .perfect {
    padding: 0 0.1em;
    border: 1.5px solid;
    border-radius: 1em;
    font-weight: 700;
  }

  .signs,
  .signs > * {
    display: flex;
    align-items: center;
    justify-content: space-between;
    white-space: nowrap;
  }
  .signs {
    height: var(--_clock-signs);
    padding: 0 4px;
    overflow: hidden;
    font-weight: 700;
  }
  .signs span {
    font-size: 0.85em;
  }
  .signs .icon {
    width: 1.5em;
    stroke-width: 3;
    cursor: pointer;
  }
  .signs .spent {
    opacity: 0.2;
  }
  .sideways {
    margin-inline-start: auto;
  }
  [dir='rtl'] .sideways .icon {
    transform: scaleX(-1);
  }

  /* On paper a player's rounds run on over as many lines as they need. */
  @media print {
    .signs {
      display: none;
    }
    .sheet.sheet {
      --_clock-row: 2em;
      --_clock-cell: 2.2em;
      font-size: 0.8125em;
    }
    .sheet,
    .scroller {
      flex: none;
      max-height: none;
      overflow: visible;
      container-type: normal;
    }
    table {
      width: 100%;
    }
    tr {
      display: flex;
      flex-wrap: wrap;
      break-inside: avoid;
    }
    tr > *,
    thead tr > *,
    tr > .total {
      position: relative;
      inset: auto !important;
      display: grid;
      align-content: center;
    }
    .total:nth-last-child(2) {
      margin-inline-start: auto;
    }
    th:first-child {
      width: 11em;
    }
  }
`;

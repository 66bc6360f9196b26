import { css } from 'lit';

/** The rounds scroll between the names and the totals, in a gap of whole columns, so that no score is cut. */
export const scoreboardStyles = css`
  clock-solitaire-scoreboard-v3 {
    display: flex;
    flex-direction: column;
  }
  .panel clock-solitaire-scoreboard-v3 {
    height: min((var(--_clock-players) + 1) * 2.2em + 1em, 100cqh - 72px);
    font-size: min(1em, 7cqw);
  }
  .dock.scores .page {
    padding: 0 4px 4px;
  }
  .outcome {
    padding: 0.4em;
    border-radius: 12px;
    font-size: 0.8125em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .outcome b {
    display: block;
    font-size: 1.2em;
  }
  .panel .outcome {
    display: none;
  }
  .sheet {
    --_clock-row: calc(2lh + 0.35em);
    --_clock-cell: calc(2ch + 1.1em);
    --_clock-wins: calc(2ch + 0.9em);
    --_clock-cards: calc(5ch + 0.7em);
    flex: 0 1 calc((var(--_clock-players) + 1) * var(--_clock-row) + 12px);
    min-height: 0;
    container-type: size;
    font-size: 0.8125em;
    line-height: 1.1;
  }
  .scroller {
    position: relative;
    max-height: 100%;
    overflow: auto;
    container-type: inline-size;
    scroll-snap-type: both mandatory;
    scrollbar-width: thin;
  }
  table {
    --_clock-rest: calc(100cqw - var(--_clock-wins) - var(--_clock-cards));
    --_clock-gap: clamp(0px, var(--_clock-rest) - 9.5em, var(--_clock-rounds) * var(--_clock-cell));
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
      /* Whole rows; and, once they all fit, whatever a scroll bar needs. */
      max-height: max(
        round(down, 100cqh, var(--_clock-row)),
        (100cqh - (var(--_clock-players) + 1) * var(--_clock-row)) * 999
      );
    }
    table {
      --_clock-gap: clamp(
        0px,
        round(down, var(--_clock-rest) - 9.5em, var(--_clock-cell)),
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

  .total .icon {
    width: 1.3em;
    vertical-align: middle;
  }
  .player {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .player bdi {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .badge {
    flex: none;
    display: grid;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    background: var(--_clock-tint);
    font-size: 0.875em;
    font-style: normal;
    font-weight: 700;
  }
  .marked > * {
    background-image:
      linear-gradient(var(--_clock-accent) -300em, #0000 100em), linear-gradient(var(--_clock-table) 0 0);
  }
  .marked .badge {
    outline: 1.5px solid;
  }
  .win {
    padding: 0.1em 0.15em;
    border: 1.5px solid;
    border-radius: 1em;
  }

  @container frame (width < 330px) or (height < 330px) {
    .sheet {
      --_clock-row: calc(1lh + 0.6em);
    }
    .player bdi {
      -webkit-line-clamp: 1;
      word-break: break-all;
    }
  }

  /* On paper a player's rounds run on over as many lines as they need. */
  @media print {
    .outcome {
      display: none;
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
    th:first-child {
      width: 11em;
    }
  }
`;

import { css } from 'lit';

/** A match's table: the game's, with a banner, and a scoreboard wherever there is room. */
export const matchStyles = css`
  .sizer svg {
    padding-bottom: calc(396px + var(--_clock-players) * 32px);
  }
  .table {
    --_clock-share: 70cqmin;
    --_clock-least: 72px;
    --_clock-wanted: clamp(76px, 29cqmin, 13em);
    --_clock-scores: calc((var(--_clock-players) + 1) * 2.1em + 1.2em);
  }
  .aside {
    container: aside / size;
  }

  .banner {
    display: flex;
    align-items: center;
    gap: 0 0.4em;
    height: clamp(24px, 22cqh, 2.6em);
    contain: strict;
    padding: 0 4px;
    font-size: min(1em, max(16px, 20cqh));
    white-space: nowrap;
  }
  /* The last player's counts would pass for the winner's. */
  .aside:has(.decided) :is(.status, .track) {
    visibility: hidden;
  }
  .banner span {
    margin-inline-start: auto;
    color: var(--_clock-soft);
    font-size: 0.8125em;
  }
  .banner bdi {
    display: none;
    overflow: hidden;
    text-overflow: ellipsis;
    font-weight: 700;
  }
  .banner [data-text]::before {
    content: attr(data-text);
  }
  .banner[data-tight~='1'] b,
  .banner[data-tight~='3'] span {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .banner[data-tight~='1'] bdi {
    flex: none;
    display: block;
  }
  .banner[data-tight~='2'] bdi {
    flex: initial;
    min-width: 11em;
  }
  .banner[data-tight~='3'] bdi {
    min-width: 0;
    font-size: min(1em, 14px, 13cqw);
  }
  .banner .badge {
    background: var(--_clock-accent);
    color: var(--_clock-on-accent);
  }

  /* With no room of its own, the scoreboard lies over the board between turns. */
  .table > clock-solitaire-scoreboard-v3 {
    grid-area: stage;
    z-index: 4;
    display: none;
    width: var(--_clock-side);
    height: var(--_clock-side);
    justify-content: center;
    border-radius: 12px;
    background-color: var(--_clock-backing);
    background-image: linear-gradient(var(--_clock-table) 0 0);
    font-size: min(1em, var(--_clock-side) / 13);
  }
  .table > [data-due] {
    display: flex !important;
  }
  @container frame (orientation: landscape) {
    .table {
      --_clock-wanted: clamp(104px, 60cqmin - 50px, 20em);
    }
    @container aside (width < 150px) {
      .banner {
        justify-content: center;
        height: 24px;
        padding: 0;
      }
    }
  }

  @container frame (max-aspect-ratio: 3/4) and (min-height: 44em) {
    .table {
      --_clock-wanted: calc(14em + var(--_clock-scores));
      grid-template:
        '.' 8px 'stage' var(--_clock-side) 'aside' 13em 'scores' minmax(0, var(--_clock-scores))
        / 100%;
    }
    .table > clock-solitaire-scoreboard-v3 {
      width: min(100% - 8px - 2 * var(--_clock-margin), 34em);
    }
  }
  @container frame (min-aspect-ratio: 5/4) and (min-width: 42em) and (min-height: 23em) {
    .table {
      --_clock-wanted: 26em;
      grid-template:
        '. stage .' minmax(0, 1fr) '. stage aside' clamp(13em, 100cqh - var(--_clock-scores) - 1em, 22em)
        '. stage scores' minmax(0, var(--_clock-scores))
        '. stage .' minmax(0, 1fr) / var(--_clock-margin) var(--_clock-side) minmax(0, 30em);
    }
    .aside {
      height: calc(100% - 8px);
    }
    .table > clock-solitaire-scoreboard-v3 {
      width: calc(100% - 12px - 2 * var(--_clock-margin));
    }
  }
  @container frame ((max-aspect-ratio: 3/4) and (min-height: 44em)) or ((min-aspect-ratio: 5/4) and (min-width: 42em) and (min-height: 23em)) {
    .table > clock-solitaire-scoreboard-v3 {
      grid-area: scores;
      display: flex;
      height: 100%;
      background: none;
      font-size: 1em;
      /* It is always there, so it makes no entrance. */
      opacity: 1 !important;
    }
    .table .outcome,
    .row [data-action='scores'] {
      display: none;
    }
  }

  /* On paper nothing scrolls, so the element grows to hold every score. */
  @media print {
    :host {
      height: auto !important;
      max-height: none !important;
    }
    .sizer {
      height: 0;
    }
    .frame {
      position: static;
      container-type: inline-size;
    }
    .table {
      --_clock-side: min(100cqw, 400px);
      grid-template: 'stage' var(--_clock-side) 'aside' 12em 'scores' auto / 100%;
    }
    .table > clock-solitaire-scoreboard-v3 {
      grid-area: scores;
      display: flex;
      width: 100%;
      height: auto;
      padding: 8px;
      font-size: 1em;
    }
  }
`;

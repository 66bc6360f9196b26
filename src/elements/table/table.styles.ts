import { css } from 'lit';

/**
 * The element's size, and where the views sit. The board takes the room, and never less than its share of the
 * shorter side. The dashboard has what is left, below or beside it, and its views adapt to its size.
 */
export const tableStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: min(120px, 100%);
    max-width: 100%;
  }
  :host([hidden]) {
    display: none;
  }

  /* An empty picture gives the element a natural size; the frame then fills whatever size the host allows. */
  .sizer {
    overflow: hidden;
    visibility: hidden;
  }
  .top-level .sizer {
    max-height: max(320px, 100svh);
  }
  /* Here the board has all of that height, so a heading must have room above it. */
  @media (orientation: landscape) {
    .top-level .sizer {
      max-height: max(240px, 80svh);
    }
  }
  .sizer svg {
    display: block;
    box-sizing: content-box;
    max-width: 100%;
    padding-bottom: 240px;
  }
  .bare .sizer svg {
    padding-bottom: 140px;
  }
  .frame {
    position: absolute;
    inset: 0;
    container: frame / size;
  }
  /* Below the fold, nothing is styled or laid out. WebKit is left out, since it also skips frames that are in view. */
  @supports not (-webkit-backdrop-filter: none) {
    .frame {
      content-visibility: auto;
    }
  }
  /* Text grows with a large box, unless the host has set its size. */
  .frame > * {
    font-size: max(1em, 3cqmin - 6px - 999 * var(--clock-font-size, 0px));
  }
  /* It changes size with the font and its spacing. */
  .gauge {
    position: absolute;
    visibility: hidden;
  }
  .gauge::before {
    content: '0 0 0';
  }

  .table {
    --_clock-share: 80cqmin;
    --_clock-least: 48px;
    --_clock-wanted: clamp(56px, 19cqmin, 11em);
    --_clock-margin: clamp(0px, 10cqmin - 32px, 16px);
    --_clock-side: min(
      100cqh - var(--_clock-least),
      max(var(--_clock-share), min(100cqw - 2 * var(--_clock-margin), 100cqh - var(--_clock-wanted)))
    );
    display: grid;
    grid-template:
      '.' minmax(0, max(4px, var(--_clock-margin))) 'stage' var(--_clock-side) 'aside' minmax(
        var(--_clock-least),
        16em
      )
      / 100%;
    place-content: center;
    place-items: center;
    height: 100%;
  }
  .stage {
    grid-area: stage;
    position: relative;
    width: var(--_clock-side);
    height: var(--_clock-side);
    container: stage / size;
    isolation: isolate;
  }
  [data-view='board'] {
    display: block;
    height: 100%;
  }
  .aside {
    grid-area: aside;
    display: flex;
    flex-direction: column;
    width: min(100% - clamp(8px, 10cqw - 14px, 32px), 34em);
    height: 100%;
  }
  .covered {
    visibility: hidden;
  }
  .dashboard {
    flex: 1;
    container: dashboard / size;
  }
  .stack {
    display: flex;
    flex-direction: column;
    justify-content: space-evenly;
    height: 100%;
    padding-bottom: clamp(4px, 10cqh - 8px, 12px);
  }
  .stack > *,
  [data-view='panel'] {
    display: contents;
  }

  @container frame (orientation: portrait) {
    /* One bar. */
    @container dashboard (height < calc(52px + 1.9em)) {
      .stack {
        flex-direction: row;
        align-items: center;
        padding-bottom: 4px;
      }
      .controls {
        flex: 1;
        justify-content: end;
      }
    }
  }
  @container frame (orientation: landscape) {
    .table {
      --_clock-wanted: clamp(72px, 60cqmin - 80px, 19em);
      --_clock-side: min(
        100cqw - 48px,
        max(var(--_clock-share), min(100cqh - 8px - var(--_clock-margin), 100cqw - var(--_clock-wanted)))
      );
      grid-template:
        '. stage aside' 100% / minmax(0, max(4px, var(--_clock-margin))) var(--_clock-side)
        minmax(48px, 22em);
    }
    .aside {
      width: max(44px, 100% - 12px - 2 * var(--_clock-margin));
      height: min(100% - 8px - 2 * var(--_clock-margin), 24em);
    }
    .stack {
      justify-content: center;
      gap: 2px;
      padding: 0;
    }
  }

  .outer.board-only {
    border-radius: 0;
    background: none;
  }
  .board-only .sizer svg {
    min-width: 100%;
    padding: 0;
  }
  .board-only .table {
    --_clock-side: 100cqmin;
    grid-template: 'stage' 100% / 100%;
  }
`;

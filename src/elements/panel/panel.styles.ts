import { css } from 'lit';

export const panelStyles = css`
  .shade,
  .dock {
    position: absolute;
    z-index: 5;
    inset: 0;
  }
  .shade {
    outline: none;
    background: #0008;
  }
  .board-only .shade {
    inset: calc(50cqh - 50cqmin) calc(50cqw - 50cqmin);
    border-radius: 12px;
  }
  .board-only :has(.dial) ~ * > .shade {
    border-radius: 50%;
  }
  .shade.replay {
    background: none;
  }
  .dock {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: clamp(0px, 8cqmin - 18px, 12px);
    pointer-events: none;
  }
  /*
   * A second tap where the first one fell must find no button. So More and the questions keep off the controls;
   * and what asks first is at the foot of More, and its question at the head of the board.
   */
  .dock.more,
  .dock.asks,
  .dock.replay {
    position: relative;
    grid-area: stage;
    align-items: end;
    width: 100%;
    align-self: start;
    height: 100%;
    /* Three rows of buttons. */
    min-height: min(194px, 100cqh - 48px);
    padding: clamp(0px, 8cqmin - 22px, 12px);
    contain: size;
  }
  .dock.asks {
    align-items: start;
  }
  /* Replay leaves all of the board in view. */
  .dock.replay {
    grid-area: aside;
    align-items: center;
    min-height: 0;
    padding: 0 2px;
    container-type: size;
  }
  .replay .panel {
    display: grid;
    grid-template: 'count slider close' 44px / clamp(52px, 25cqw, 9em) 1fr auto;
    align-items: center;
    gap: 0 4px;
    width: 34em;
    border: 0;
    background: none;
    font-size: inherit;
  }
  /* The ribbon has the title too. */
  .replay [role='heading'] {
    display: none;
    padding: 0 4px;
  }
  .replay .status {
    grid-area: count;
    height: 44px;
  }
  .replay input {
    grid-area: slider;
    width: 100%;
  }
  .replay .dismiss {
    grid-area: close;
  }
  @container (min-height: 92px) {
    .replay .panel {
      grid-template: 'count close' 44px 'slider slider' 44px / 1fr auto;
      padding: 0 4%;
    }
  }
  @container (min-height: calc(92px + 2.5em)) and (min-width: calc(56px + 7em)) {
    .replay .panel {
      grid-template: 'title close' auto 'count count' 44px 'slider slider' 44px / 1fr auto;
    }
    .replay [role='heading'] {
      display: block;
    }
    .replay .count {
      font-weight: 400;
    }
  }
  /* A strip at the side has room for a slider only along its length. */
  @container (width < 130px) and (orientation: portrait) {
    .replay .panel {
      grid-template: 'close' 44px 'slider' minmax(44px, 1fr) 'count' 44px / 100%;
      justify-items: center;
      height: min(100% - 8px, 20em);
      padding: 0;
    }
    .replay .status {
      width: 100%;
      padding: 0;
      text-align: center;
    }
    .replay input {
      width: 44px;
      height: 100%;
      writing-mode: vertical-lr;
    }
  }
  .panel {
    display: flex;
    flex-direction: column;
    width: 26em;
    min-width: 0;
    max-height: 100%;
    border: 1px solid var(--_clock-tint);
    border-radius: 14px;
    outline: none;
    pointer-events: auto;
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
  .panel header[data-tight~='1'] :is(b, span) {
    font-size: 0.8em;
  }
  .panel header[data-tight~='2'] :is(b, span) {
    font-size: max(12px, 0.65em);
  }
  .panel header[data-tight~='3'] b {
    overflow-wrap: anywhere;
  }
  .panel header span {
    margin-inline-start: auto;
  }
  .dismiss {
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
    overflow-wrap: break-word;
    font-size: 0.9375em;
    line-height: 1.4;
  }
  .page:focus-visible {
    outline-offset: -3px;
  }

  .more .page {
    grid-template-columns: repeat(auto-fill, minmax(max(44px, 21%), 1fr));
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
    padding: 0;
    contain: size;
  }
  /* Its padding keeps a word off the button's edge, since that spills first. */
  .more .page span {
    align-self: safe center;
    padding: 0 3px;
    font-size: 0.8125em;
  }
  .more .page[data-tight~='1'] span {
    font-size: 0.75em;
  }
  .more .page[data-tight~='2'] span {
    font-size: min(0.69em, max(11px, 0.5em));
  }
  /* Each button is as wide as its word needs, before any word is given up. */
  .more .page[data-tight~='3']:not([data-tight~='4']) {
    display: flex;
    flex-wrap: wrap;
  }
  .more .page[data-tight~='3']:not([data-tight~='4']) button {
    flex: 1 0 min-content;
    gap: 0;
    contain: none;
  }
  .more .page[data-tight~='4'] span {
    display: none;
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
    max-width: 100%;
    font-weight: 700;
  }
  .asks .page {
    padding-top: min(1em, 5cqw);
    font-weight: 700;
  }
  .asks .answer {
    flex: min-content;
    align-self: stretch;
    padding: 2px 4px;
    line-height: 1.1;
  }
  dl div {
    flex: 30%;
    align-self: stretch;
    display: grid;
    align-content: space-between;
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
    stroke: var(--_clock-accent);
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

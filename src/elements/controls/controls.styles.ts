import { css } from 'lit';

export const controlsStyles = css`
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    margin: 0;
    padding: 0 4px;
    border: 1px solid transparent;
    border-radius: 12px;
    background: var(--_clock-tint);
    color: inherit;
    font: inherit;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--_clock-soft);
    }
  }
  button[aria-pressed='true'] {
    border-color: currentColor;
  }
  .lit {
    background: var(--_clock-accent);
    color: var(--_clock-on-accent);
  }
  .alarm {
    color: var(--_clock-own-text, var(--_clock-alarm));
  }
  button[aria-disabled],
  .main[data-new] {
    border-color: transparent;
    background: var(--_clock-tint);
    color: var(--_clock-soft);
    cursor: default;
  }
  /* The main button's words still say what to do. */
  button[aria-disabled]:not(.main) > * {
    opacity: 0.55;
  }
  /* These act as a finger comes down, before there is a click to hold back. */
  input[data-new][aria-disabled] {
    pointer-events: none;
  }
  /* While an ending is shown, or its meaning is new, the main button fills. */
  .main {
    position: relative;
    isolation: isolate;
  }
  .main::before {
    transform-origin: 0;
  }
  [dir='rtl'] .main::before {
    transform-origin: 100%;
  }
  @media (prefers-reduced-motion: no-preference) {
    .waits::before,
    .main[data-new]:not(.disabled)::before {
      content: '';
      position: absolute;
      z-index: -1;
      inset: 0;
      border-radius: inherit;
      background: var(--_clock-accent);
      opacity: 0.4;
      animation: fill calc(var(--_clock-hold, 500) * 1ms) linear;
    }
  }
  @keyframes fill {
    from {
      transform: scaleX(0);
    }
  }
  .icon {
    flex: none;
    width: clamp(20px, 1.25em, max(28px, 3.5cqw));
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .controls,
  .row {
    display: flex;
    justify-content: center;
    gap: 4px;
  }
  .controls {
    /* In large type the buttons leave room for the prompt. */
    height: min(100cqh - 4px, 3.5em, max(56px, 2.2em, 28cqh));
    min-height: 44px;
  }
  .main {
    flex: 1;
    contain: size;
    font-weight: 700;
    white-space: nowrap;
  }
  .main > * {
    box-sizing: content-box;
    padding: 2px 3px;
  }
  .main[data-tight~='1'] {
    white-space: normal;
  }
  .main[data-tight~='2'] span {
    padding: 0;
    font-size: 0.78em;
  }
  .main[data-tight~='1']:not([data-tight~='3']) .icon,
  .main[data-tight~='3'] span,
  .row[data-tight~='2'] button:nth-child(2):not(:last-child),
  .row[data-tight~='3'] span {
    display: none;
  }
  .row {
    justify-content: start;
    max-width: max(92px, 100% - max(96px, 38%));
  }
  .row:only-child {
    max-width: 100%;
  }
  .row:only-child button {
    width: auto;
  }
  .row button {
    flex: none;
    flex-direction: column;
    width: min-content;
    min-width: 3.6em;
  }
  .row span {
    font-size: 0.75em;
    line-height: 1.1;
  }
  .row[data-tight~='1'] button {
    min-width: max(44px, 2.9em);
    padding: 0 2px;
  }
  .row[data-tight~='1'] span {
    font-size: 0.69em;
  }
  .row[data-tight~='3'] button {
    min-width: clamp(44px, 15cqw, 56px);
  }

  @container frame (orientation: portrait) {
    /* In one bar the counts take the place of the buttons that More also has. */
    @container dashboard (height < calc(52px + 1.9em)) {
      @container dashboard (width < max(26em, 360px)) {
        .row button:nth-child(2):not(:last-child) {
          display: none;
        }
      }
      @container dashboard (width < 20em) {
        .row button:nth-last-child(3):not([data-action='scores']) {
          display: none;
        }
      }
    }
  }
  @container frame (orientation: landscape) {
    .controls {
      flex-direction: column;
      height: auto;
    }
    .main {
      flex: 0 0 clamp(44px, 20cqh, 3.5em);
    }
    .row.row {
      max-width: none;
      height: clamp(44px, 20cqh, 3.5em);
    }
    .row.row button {
      flex: 1 0 0;
      min-width: 44px;
    }
    /* A strip at the side. */
    @container dashboard (width < 150px) {
      .main {
        flex-basis: clamp(44px, 27cqh, 5em);
        flex-direction: column;
        font-size: min(1em, 19cqw);
        white-space: normal;
      }
      .row.row {
        flex-direction: column;
        height: auto;
      }
      .row.row button {
        flex: none;
        width: auto;
        height: clamp(44px, 15cqh, 3.5em);
      }
      @container dashboard (height < 290px) {
        .row button:nth-child(2):not(:last-child) {
          display: none;
        }
      }
    }
  }
  @media (forced-colors: active) {
    button[aria-disabled] {
      color: GrayText;
    }
  }
`;

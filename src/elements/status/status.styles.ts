import { css } from 'lit';

export const statusStyles = css`
  .status,
  .track {
    flex: none;
    display: flex;
    align-items: center;
    gap: 0 0.6em;
    padding: 0 4px;
    white-space: nowrap;
  }
  .status {
    height: clamp(1.9em, 18cqh, 2.5em);
    /* Not its paint: the timer swells beyond it. */
    contain: size layout;
  }
  .kings,
  .seed {
    color: var(--_clock-soft);
    font-size: 0.8125em;
  }
  .status[data-tight~='1'] .kings {
    display: none;
  }
  .status[data-tight~='2'] .count span {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .status[data-tight~='2'] .count::after {
    content: attr(data-short);
  }
  .status[data-tight~='3'] b {
    font-size: min(0.8em, 13px, 24cqw);
    line-height: 1;
  }
  .timer {
    margin-inline-start: auto;
    padding: 0 0.2em;
    border-radius: 0.4em;
  }
  .countdown {
    font-size: 1.4em;
  }
  .status[data-tight~='2']:not([data-tight~='3']) .countdown {
    font-size: 1em;
  }
  .urgent {
    outline: 2px solid var(--_clock-alarm);
    background: var(--_clock-alarm);
    color: var(--_clock-paper);
  }
  .track {
    height: 44px;
    contain: size;
  }
  .progress {
    flex: 1;
    height: 4px;
    contain: strict;
    border-radius: 2px;
    background: var(--_clock-tint);
  }
  .progress i {
    display: block;
    height: 100%;
    background: var(--_clock-soft);
    transform-origin: 0;
  }
  [dir='rtl'] .progress i {
    transform-origin: 100%;
  }
  .seed {
    max-width: 45%;
    overflow: hidden;
    text-overflow: ellipsis;
    line-height: 44px;
  }
  .explaining .track {
    display: none;
  }
  @container dashboard (min-height: calc(56px + 3.4em)) and (height < 13em) and (min-width: 150px) {
    .explaining .status {
      display: none;
    }
  }
  @container dashboard (height < calc(56px + 8.5em)) or (width < 150px) {
    .track {
      display: none;
    }
  }

  @container frame (orientation: portrait) {
    /* One bar. */
    @container dashboard (height < calc(52px + 1.9em)) {
      .status {
        flex-wrap: wrap;
        place-content: center start;
        width: clamp(52px, 25cqw, 9em);
        height: max(44px, 100cqh - 4px);
        font-size: 0.875em;
      }
      /* A browser's minimum font size may hold the words at any size, so they get the width that they need. */
      .status[data-tight~='3'] {
        width: min-content;
        contain: none;
      }
      .timer {
        margin: 0;
        padding: 0;
      }
    }
  }
  @container frame (orientation: landscape) {
    .status {
      flex-wrap: wrap;
      align-content: center;
      height: clamp(1.9em, 18cqh, 3em);
    }
    .timer {
      margin: 0;
    }
    .count {
      flex: 1;
    }
    .kings {
      order: 1;
      width: 100%;
    }
    @container dashboard (height < calc(150px + 8.5em)) {
      .track {
        display: none;
      }
    }
    /* A strip at the side. */
    @container dashboard (width < 150px) {
      .status {
        flex-flow: column;
        justify-content: center;
        height: clamp(32px, 22cqh, 4.5em);
        padding: 0;
        font-size: 0.875em;
        text-align: center;
      }
      .count {
        flex: none;
      }
      /* Here there is no more width, and only a transform gets below that minimum. */
      .status[data-tight~='3'] b {
        margin: -6px -1em;
        font-size: 24px;
        transform: scale(0.5);
      }
    }
  }
  @media (forced-colors: active) {
    .progress i {
      forced-color-adjust: none;
      background: CanvasText;
    }
  }
`;

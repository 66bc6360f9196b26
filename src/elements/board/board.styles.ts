import { css } from 'lit';

/** The board in its three looks, and what is drawn on it. A cqmin is a hundredth of the board's side. */
export const boardStyles = css`
  .board {
    --_clock-dial: var(--clock-dial, #1c2f57);
    --_clock-marks: var(--clock-marks, #f3ead3);
    --_clock-glow: var(--_clock-accent);
    position: relative;
    height: 100%;
    contain: size layout;

    outline: none;
    direction: ltr;
    color: var(--_clock-marks);
    font-family: var(--clock-font, serif);
    white-space: nowrap;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  .still {
    cursor: auto;
  }
  .board > * {
    position: absolute;
  }
  .dial,
  .cloth,
  .fuse,
  .loops {
    inset: 0;
    width: 100%;
    fill: none;
    stroke: currentColor;
    pointer-events: none;
  }
  .dial {
    /* A layer of its own, so that a flip does not paint it again. */
    will-change: transform;
    border: 0.6cqmin solid #0000;
    border-radius: 50%;
    background: radial-gradient(#fff2, #0002) padding-box var(--_clock-dial);
  }
  .cloth {
    border-radius: 12px;
    background: radial-gradient(#fff1, #0002) var(--_clock-dial);
  }
  .rim {
    stroke: var(--_clock-glow);
    stroke-width: 1.4;
  }
  .minutes {
    stroke-width: 1.2;
    stroke-dasharray: 0 0.47 0.06 0.47;
    opacity: 0.6;
  }
  .hours {
    stroke-width: 2;
    stroke-dasharray: 0 0.47 0.06 0.47;
    opacity: 0.6;
  }
  .chapter {
    stroke-width: 0.15;
    opacity: 0.35;
  }
  .fuse {
    stroke: var(--_clock-dial);
    stroke-width: 2;
  }
  .hand {
    inset: 0 42% 50%;
    transform-origin: 50% 100%;
    will-change: transform;
    fill: var(--_clock-glow);
    pointer-events: none;
  }
  .hand svg {
    display: block;
  }
  .crowns {
    top: 35.6%;
    left: 42%;
    width: 16%;
    padding: 0.4cqmin 0.8cqmin;
    border-radius: 2cqmin;
    background: var(--_clock-dial);
    fill: var(--_clock-glow);
  }
  .unfound {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.5;
    opacity: 0.6;
  }
  .numeral {
    width: 6cqmin;
    line-height: 6cqmin;
    text-align: center;
    margin: -3cqmin;
    border-radius: 3cqmin;
    font-size: clamp(3.7cqmin, 11px, 4.6cqmin);
  }
  .numeral.done {
    background: var(--_clock-marks);
    box-shadow: 0 0 2cqmin var(--_clock-glow);
    color: var(--_clock-dial);
  }

  .why .pile:not(.looped) > *,
  .why .numeral:not(.looped),
  .why .holder {
    opacity: 0.2;
  }
  .loops {
    z-index: 2;
    stroke: var(--_clock-glow);
    stroke-width: 0.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .sundial {
    --_clock-dial: var(--clock-dial, #dcc9a0);
    --_clock-marks: var(--clock-marks, #3d2b14);
    --_clock-glow: var(--clock-accent, #8a4a12);
  }
  .sundial .dial {
    background:
      radial-gradient(var(--_clock-dial) 16%, #0000 34%) padding-box,
      repeating-conic-gradient(from 14.6deg, #4216 0 0.8deg, #0000 0 30deg) padding-box var(--_clock-dial);
  }
  .sundial .hand {
    fill: #210;
    opacity: 0.36;
  }
  .sundial .numeral {
    display: flex;
    justify-content: center;
    font-size: 3.1cqmin;
    letter-spacing: -0.06em;
  }
  .travellers {
    --_clock-dial: var(--clock-dial, #17523f);
  }
  .travellers .crowns {
    top: 35.5%;
    left: 81%;
  }
  .travellers .numeral {
    line-height: 4.8cqmin;
    margin-top: -2.4cqmin;
  }
  .travellers .numeral.looped {
    width: 17cqmin;
    margin-left: -8.5cqmin;
    background: var(--_clock-glow);
    color: var(--_clock-on-accent);
    font-size: 3.7cqmin;
  }

  /* A replay has the colours of an old photograph, and a broken rim. */
  .replay {
    --_clock-glow: var(--_clock-marks);
  }
  .replay .dial,
  .replay .cloth {
    filter: saturate(0.25);
  }
  .replay .rim {
    stroke-dasharray: 3 2.16;
  }

  @media (forced-colors: active) {
    .board.board {
      forced-color-adjust: none;
      --_clock-dial: Canvas;
      --_clock-marks: CanvasText;
      --_clock-glow: Highlight;
    }
    .sundial .hand {
      fill: Highlight;
    }
  }
`;

import { css } from 'lit';

/**
 * The board in its three looks, and what is drawn on it. A cqmin is a hundredth of the board's side.
 * Only the marks are sure to stand out on the dial, so whatever must be seen has some of their colour.
 */
export const boardStyles = css`
  .board {
    --_clock-dial: var(--clock-dial, #1c2f57);
    --_clock-own-marks: var(--clock-marks, var(--_clock-against-dial));
    --_clock-marks: var(--_clock-own-marks, #f3ead3);
    --_clock-glow: var(--_clock-accent);
    /* These have values only on a host's own dial, whose dusk is a deeper or a brighter tone of that dial. */
    --_clock-ember: color-mix(in srgb, var(--clock-dial) 55%, var(--_clock-marks));
    --_clock-embers: conic-gradient(var(--_clock-ember) 0 0);
    --_clock-towards-edge: #0000 52%, var(--clock-dial);
    position: relative;
    height: 100%;
    contain: size;
    outline: none;
    direction: ltr;
    color: var(--_clock-marks);
    font-family: var(--clock-font, serif);
    white-space: nowrap;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  @supports (color: oklch(from red l c calc(h - 1))) {
    /* A deeper yellow would be brown, so that turns to orange. */
    .board {
      --_clock-ember: oklch(
        from var(--clock-dial) max(0.48, l + clamp(-0.28, (0.68 - l) * 999, 0.28)) min(c * 2.2, 0.17)
          calc(h - max(0, min(h - 50, 150 - h)))
      );
    }
  }
  .still {
    cursor: auto;
  }
  .board > *,
  .scene > * {
    position: absolute;
  }
  .scene {
    inset: 0;
  }
  /* The cards draw back to make room for words that have no other place. */
  .travellers.ended .scene,
  [data-crowded] .why .scene {
    transform: translateY(-14%) scale(0.72);
  }
  .dial,
  .cloth,
  .dusk,
  .rays,
  .peal,
  .fuse,
  .loop {
    inset: 0;
    width: 100%;
    border-radius: 50%;
    fill: none;
    stroke: var(--_clock-glow);
    pointer-events: none;
  }
  /* A sheen would change a host's colour, so only our own have one. */
  .dial {
    /* A layer of its own, so that a flip does not paint it again. */
    will-change: transform;
    border: 0.6cqmin solid #0000;
    background: radial-gradient(var(--clock-dial, #fff2), var(--clock-dial, #0002)) padding-box
      var(--_clock-dial);
  }
  .cloth,
  .travellers .dusk {
    inset: 0;
    border-radius: 12px;
  }
  .cloth {
    background: radial-gradient(var(--clock-dial, #fff1), var(--clock-dial, #0002)) var(--_clock-dial);
  }
  /* With three Kings up, night falls on the table and its edge glows like embers. */
  .dusk {
    inset: 2%;
    width: auto;
    background: var(
      --_clock-embers,
      radial-gradient(closest-side, #0a0412c0 35%, #2d0a30d8 78%, #6a1236d8 93%, #d8502ad8)
    );
    -webkit-mask: radial-gradient(closest-side, var(--_clock-towards-edge));
    opacity: 0;
  }
  .travellers .dusk {
    background: var(
      --_clock-embers,
      radial-gradient(62% 62%, #0a0412c0 40%, #2d0a30d8 78%, #6a1236d8 100%, #d8502ad8 114%)
    );
    -webkit-mask: radial-gradient(66% 66%, var(--_clock-towards-edge));
  }
  .tense .dusk {
    opacity: 1;
  }
  .tense:not(.sundial) .crowns {
    background: var(--clock-dial, #140d22);
  }
  .rays {
    background: repeating-conic-gradient(from -7.5deg, #fff4 0 15deg, #0000 0 30deg) var(--_clock-accent);
    opacity: 0;
  }
  .peal {
    stroke: #fff;
    stroke-linecap: round;
    opacity: 0;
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
  .resting {
    opacity: 0.45;
  }
  .ended .hand.hand {
    opacity: 0;
  }
  .hand svg {
    display: block;
  }
  /* On a host's dial the accent may be faint, so the hand has an edge in the colour of the marks. */
  .board:not(.sundial) .hand svg {
    --_clock-edge: drop-shadow(0 0 0.15cqmin var(--_clock-own-marks));
    filter: var(--_clock-edge) var(--_clock-edge) var(--_clock-edge);
  }
  .crowns {
    top: 35%;
    left: 42%;
    width: 16%;
    padding: 0.4cqmin 0.8cqmin;
    border-radius: 2cqmin;
    background: var(--_clock-dial);
    fill: var(--_clock-own-marks, var(--_clock-glow));
  }
  .chance {
    top: 61.2%;
    left: 50%;
    padding: 0 1.4cqmin;
    border-radius: 3cqmin;
    background: var(--_clock-marks);
    color: var(--_clock-dial);
    font-size: 4cqmin;
    line-height: 5.2cqmin;
    transform: translate(-50%);
    unicode-bidi: plaintext;
  }
  .numeral {
    width: 6cqmin;
    line-height: 6cqmin;
    text-align: center;
    margin: -3cqmin;
    border-radius: 3cqmin;
    /* Neither dusk nor a shadow comes between a host's marks and their dial. */
    background: var(--clock-dial);
    font-size: clamp(3.7cqmin, 11px, 4.6cqmin);
  }
  .numeral.done,
  .numeral.looped {
    background: var(--_clock-marks);
    box-shadow: 0 0 2cqmin var(--_clock-glow);
    color: var(--_clock-dial);
  }

  .why .numeral:not(.looped) {
    opacity: 0;
  }
  .loop {
    filter: drop-shadow(0 0 1px var(--_clock-dial)) drop-shadow(0 0 1px var(--_clock-dial));
    border-radius: 0;
    stroke: currentColor;
    stroke-width: 0.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .sundial {
    --_clock-dial: var(--clock-dial, #dcc9a0);
    --_clock-marks: var(--_clock-own-marks, #3d2b14);
    --_clock-glow: var(--clock-accent, #8a4a12);
  }
  .sundial .dial {
    background:
      radial-gradient(var(--_clock-dial) 16%, #0000 34%) padding-box,
      repeating-conic-gradient(
          from 14.6deg,
          color-mix(in srgb, var(--_clock-marks) 40%, #0000) 0 0.8deg,
          #0000 0 30deg
        )
        padding-box var(--_clock-dial);
  }
  .sundial .hand {
    fill: currentColor;
    opacity: 0.33;
  }
  .sundial .resting {
    opacity: 0.12;
  }
  .sundial .dusk {
    background: var(--_clock-embers, radial-gradient(closest-side, #fb52 30%, #d43a));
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
    top: 34.5%;
    left: 81%;
  }
  .travellers .chance {
    top: 29%;
    left: 89%;
  }
  .travellers .numeral {
    line-height: 4.8cqmin;
    margin-top: -2.4cqmin;
  }

  /* A replay has the colours of an old photograph, and a broken rim. */
  .replaying {
    --_clock-glow: var(--_clock-marks);
  }
  .replaying .dial,
  .replaying .dusk,
  .replaying .cloth {
    /* A colour is no amount, so a host's dial is left as it is. */
    filter: saturate(var(--clock-dial, 0.25));
  }
  .replaying .rim {
    stroke-dasharray: 3 2.16;
  }

  @media (forced-colors: active) {
    .board.board {
      forced-color-adjust: none;
      --clock-dial: Canvas;
      --clock-marks: CanvasText;
      --_clock-accent: Highlight;
      --_clock-glow: Highlight;
    }
  }
`;

import { css } from 'lit';

export const cardStyles = css`
  .board {
    --_clock-face: var(--clock-card-face, #fffdf7);
    --_clock-back: var(--clock-card-back, #b3303a);
  }
  .card {
    position: absolute;
    inset: calc(var(--_clock-card) * 0.05);
    border-radius: calc(var(--_clock-card) * 0.1);
    background: var(--_clock-face);
    box-shadow: 0 0 0 0.5px #0008;
    color: var(--clock-spades, #1b2030);
    font-size: var(--_clock-card);
    pointer-events: none;
  }
  /* The other themes already keep out a browser that darkens pages by force. */
  .by-page .card {
    color-scheme: only light;
  }
  .clubs {
    color: var(--clock-clubs, #1b2030);
  }
  .diamonds {
    color: var(--clock-diamonds, #c4202f);
  }
  .hearts {
    color: var(--clock-hearts, #c4202f);
  }
  .four-color .clubs {
    color: var(--clock-clubs, #11733a);
  }
  .four-color .diamonds {
    color: var(--clock-diamonds, #1558c9);
  }
  /* The back is a sunburst round a small dial. */
  .back,
  [data-aloft]:not(.back)::after {
    border: 0.055em solid var(--_clock-face);
    background: center / cover var(--_clock-back);
    background-image: var(
      --clock-card-back-image,
      radial-gradient(
        circle,
        #f6dc9c 6%,
        var(--_clock-back) 8% 23%,
        #f6dc9c 25% 28%,
        var(--_clock-back) 30% 35%,
        #0000 36%
      ),
      repeating-conic-gradient(from -3deg, #fff3 0 6deg, #0000 0 15deg)
    );
  }
  /* A card has a back, and lies over the other piles, only while it is in the air. */
  [data-aloft] {
    will-change: transform;
    transform-style: preserve-3d;
  }
  [data-aloft]:last-child {
    z-index: 2;
  }
  [data-aloft]:not(.back)::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    transform: rotateY(180deg) translateZ(1px);
    backface-visibility: hidden;
  }
  .card svg,
  .card img {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    fill: currentColor;
  }
  /* Centred in a box of their own, so that no line height or font moves them. */
  .rank,
  .corner {
    position: absolute;
    display: grid;
    place-content: center;
    inset: 3% 0 50%;
    font-size: 0.62em;
    letter-spacing: -0.05em;
  }
  .corner {
    justify-content: start;
    inset: 3% 0 72% 9%;
    font-size: 0.35em;
  }
  .gold {
    fill: #e3aa3c;
  }
  .skin {
    fill: #f8e3c8;
  }
  .features {
    fill: none;
    stroke: #1b2030;
    stroke-linecap: round;
  }
`;

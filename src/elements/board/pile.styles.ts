import { css } from 'lit';

/** The piles, the held card, and the dots that count face-down cards. */
export const pileStyles = css`
  .pile,
  .holder {
    /* The target is a little larger than the card. */
    width: calc(var(--_clock-card) * 1.1);
    height: calc(var(--_clock-card) * 1.5);
    margin: calc(var(--_clock-card) * -0.75) calc(var(--_clock-card) * -0.55);
    border-radius: calc(var(--_clock-card) * 0.15);
  }
  .holder,
  .pile:not(.open) {
    background: #0002;
  }
  /* A loss rings the piles that were still to turn. */
  .lost:not(.why) .open,
  .pile.wrong {
    --_clock-glow: #ff7a6b;
  }
  .lost:not(.why) .open,
  .pile.active,
  .pile.looped,
  .pile.wrong {
    background: var(--_clock-glow);
    box-shadow: 0 0 0 0.3cqmin var(--_clock-glow);
  }
  .pile.active {
    box-shadow:
      0 0 0 0.3cqmin var(--_clock-glow),
      0 0 3cqmin var(--_clock-glow);
  }
  .pile.wrong {
    outline: 0.6cqmin dotted #fff;
  }
  .pile:focus-visible {
    z-index: 1;
    outline: 3px solid #fff;
    outline-offset: 2px;
    box-shadow: 0 0 0 7px #000;
  }

  /* Under a face-up card the face-down ones stick out at the side, with a dot for each. */
  .covered .back {
    inset: 19% -15% 19% 50%;
    border-width: 0.015em;
    background-image: none;
  }
  .left.covered .back {
    inset: 19% 50% 19% -15%;
  }
  .covered .back::before {
    content: '';
    position: absolute;
    inset: 0 0 0 auto;
    width: 0.2em;
    height: calc(var(--_clock-down) * 0.2em);
    margin: auto 0;
    background: radial-gradient(var(--_clock-face) 42%, #0000 50%) 0 0 / 0.2em 0.2em;
  }
  .left.covered .back::before {
    inset: 0 auto 0 0;
  }
  /* Rows leave room only below a card. */
  .travellers .covered .back {
    inset: 50% 19% -7%;
  }
  .travellers .covered .back::before {
    inset: auto 0 0;
    width: calc(var(--_clock-down) * 0.14em);
    height: 0.14em;
    margin: 0 auto;
    background-size: 0.14em 0.14em;
  }
  .why .covered .back {
    display: none;
  }

  .movable {
    cursor: grab;
    touch-action: none;
  }
  .held {
    position: relative;
    z-index: 3;
    height: 100%;
    pointer-events: none;
    transform: rotate(4deg) scale(1.04);
  }
  @media (forced-colors: active) {
    .pile.active {
      outline: 3px dashed Highlight;
      outline-offset: 2px;
    }
    .pile:focus-visible {
      outline: 3px solid CanvasText;
      box-shadow: 0 0 0 7px Canvas;
    }
  }
`;

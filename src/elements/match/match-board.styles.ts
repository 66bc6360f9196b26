import { css } from 'lit';

/** A cqmin is a hundredth of the board's side. */
export const stakeStyles = css`
  .stake {
    position: absolute;
    z-index: 3;
    top: 0;
    left: 0;
    display: grid;
    place-content: safe center;
    place-items: center;
    width: 19cqmin;
    height: 16cqmin;
    border: 0.8cqmin solid #0000;
    border-radius: 3cqmin;
    background: var(--_clock-player);
    color: #1d2438;
    font-size: clamp(3cqmin, 0.75em, 4.4cqmin);
    font-weight: 700;
    line-height: 1;
    text-align: center;
    pointer-events: none;
  }
  .stage:has(.travellers) .stake {
    top: 2.5cqmin;
    left: 78.5cqmin;
  }
  .stake b,
  .stake .crown {
    font-size: 1.9em;
  }
  .stake .crown {
    width: 0.8em;
    margin-bottom: 0.08em;
  }
  .stake[data-tight~='1'] b {
    font-size: 1.5em;
  }
  .stake[data-tight~='1'] span {
    font-size: 0.87em;
  }
  .stake[data-tight~='2'] span {
    font-size: 0.75em;
  }
  .stake:is(.opens, .far) {
    width: 13cqmin;
    height: 13cqmin;
    background: none;
  }
  .stake .badge {
    font-size: 7cqmin;
  }
  .stake:is(.took, .leads) {
    background: var(--_clock-accent);
    color: var(--_clock-on-accent);
  }

  @media (prefers-reduced-motion: no-preference) {
    .took {
      animation: pop 0.5s;
    }
  }
`;

/** What a match changes in the game's own board and result, and the moves of the stake and the podium. */
export const matchBoardStyles = css`
  /* The dial is the player's for their turn. A host's own dial colour stays, with the player's on its rim. */
  @media (forced-colors: none) {
    .board:not(.sundial, .travellers) {
      --_clock-dial: var(--clock-dial, var(--_clock-deep));
    }
    .table .dial {
      stroke: var(--_clock-player);
    }
    .table .rim {
      stroke-width: 2.4;
      transform: scale(0.99);
    }
    .table .cloth {
      box-shadow: inset 0 0 0 1.2cqmin var(--_clock-player);
    }
  }
  .stage .result:not(.lit) {
    border-color: var(--_clock-player);
  }
  .stage .result:not(.lit) i + i {
    font-weight: 700;
  }
  .stage:has(.podium) :is(.board, .result:not(.slotted)) {
    z-index: 0;
  }

  @keyframes pop {
    35% {
      transform: scale(1.2) rotate(-3deg);
    }
  }
  @keyframes rise {
    from {
      transform: scale(0.5) rotate(-40deg);
      opacity: 0;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes scatter {
    from {
      transform: rotate(var(--_clock-angle)) translateY(-14cqmin) rotate(0);
      opacity: 1;
    }
    85% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--_clock-angle)) translateY(calc(-1 * var(--_clock-reach))) rotate(540deg);
    }
  }
`;

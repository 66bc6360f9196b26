import { css } from 'lit';

export const bannerStyles = css`
  .banner,
  .from,
  .who {
    display: flex;
    align-items: center;
    gap: 0 0.4em;
  }
  .banner {
    position: relative;
    height: clamp(24px, 22cqh, 2.75em);
    contain: size layout;
    padding: 0 4px;
    font-size: min(1em, max(16px, 20cqh));
    white-space: nowrap;
  }
  .who {
    position: relative;
    height: 100%;
  }
  /* The field has all of the line to be typed in. */
  .who:focus-within {
    position: static;
  }
  .from {
    flex: none;
    gap: 0.2em;
  }
  .from .icon {
    width: 1em;
  }
  [dir='rtl'] .from .icon {
    transform: scaleX(-1);
  }
  .banner:focus-within .from {
    display: none;
  }
  .round {
    margin-inline-start: auto;
    /* The banner's own padding is not measured when its words are fitted. */
    padding-inline-end: 2px;
    color: var(--_clock-soft);
    font-size: 0.8125em;
  }
  .decided {
    justify-content: center;
  }
  .banner bdi {
    display: none;
    overflow: hidden;
    text-overflow: ellipsis;
    font-weight: 700;
  }
  .banner[data-tight~='1'] b,
  .banner[data-tight~='3'] .round {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .banner[data-tight~='1'] bdi {
    display: block;
  }
  .banner[data-tight~='2'] .who {
    font-size: 0.875em;
  }
  .banner[data-tight~='3'] .who {
    min-width: 0;
    font-size: min(1em, max(14px, 0.65em), 13cqw);
  }
  /* The main button has the next player's name. */
  .banner[data-tight~='3'] .from + .who bdi {
    display: none;
  }
  .banner:not([data-tight~='3']) .who {
    flex: none;
  }

  .totals {
    display: none;
    gap: 3px;
    height: 3.5em;
    contain: size;
    font-size: 0.75em;
    cursor: pointer;
  }
  .totals > * {
    flex: auto;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 0;
    padding: 0 3px;
    overflow: hidden;
    border-bottom: 4px solid var(--_clock-player);
    border-radius: 8px;
    background: var(--_clock-tint);
    white-space: nowrap;
  }
  .totals .name {
    max-width: 100%;
  }
  .totals p {
    display: flex;
    align-items: center;
  }
  .totals .name + p {
    font-size: 1.15em;
  }
  .totals small:not([data-text='']) + b {
    margin-inline-start: 0.3em;
  }
  .totals .playing {
    border-color: #1d2438;
    background: var(--_clock-player);
    color: #1d2438;
  }
  @container aside (min-height: 14.5em) and (min-width: 17em) {
    .totals {
      display: flex;
    }
  }
  @container aside (width < 150px) {
    .banner {
      height: 24px;
    }
    .banner:not(:focus-within) {
      justify-content: center;
      padding: 0;
    }
    .who:first-child:not(:focus-within) .pencil {
      display: none;
    }
  }
`;

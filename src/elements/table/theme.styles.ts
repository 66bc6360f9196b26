import { css } from 'lit';

/** Colours and type. Private properties have long names, because slotted content inherits them. */
export const themeStyles = css`
  * {
    box-sizing: border-box;
    /* On each element, because a box that scrolls does not take it from those round it. */
    touch-action: manipulation;
  }
  .outer {
    /* No inherited text style of the host gets in, and the font size is the reader's own, whatever the page's
       root has. Custom properties, direction and these few still do. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    -webkit-text-size-adjust: inherit;
    text-size-adjust: inherit;
    font-size: var(--clock-font-size, medium);
    font-family: var(--clock-font, system-ui, sans-serif);
    color-scheme: only light;
    --_clock-paper: #f6f0e4;
    --_clock-ink: #1d2438;
    --_clock-pencil: #4d515e;
    --_clock-alarm: #a82318;
    --_clock-table: var(--clock-table, var(--_clock-paper));
    --_clock-text: var(--clock-text, var(--_clock-ink));
    --_clock-backing: var(--_clock-against-text, var(--_clock-paper));
    --_clock-accent: var(--clock-accent, #eebb55);
    --_clock-on-accent: var(--_clock-against-accent, #1d2438);
    --_clock-soft: var(--clock-text, var(--_clock-pencil));
    --_clock-tint: #80808029;
    display: block;
    height: 100%;
    position: relative;
    isolation: isolate;
    overflow: clip;
    border-radius: 16px;
    background: var(--_clock-table);
    color: var(--_clock-text);
    line-height: 1.2;
    font-variant-numeric: tabular-nums;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    print-color-adjust: exact;
  }
  .outer.dark {
    color-scheme: only dark;
    --_clock-paper: #10141f;
    --_clock-ink: #f1ebdd;
    --_clock-pencil: #c0bcb3;
    --_clock-alarm: #ff9c8a;
  }
  @media (prefers-color-scheme: dark) {
    .outer.auto {
      color-scheme: only dark;
      --_clock-paper: #10141f;
      --_clock-ink: #f1ebdd;
      --_clock-pencil: #c0bcb3;
      --_clock-alarm: #ff9c8a;
    }
  }
  @supports (color: light-dark(red, red)) {
    .outer.by-page {
      color-scheme: inherit;
      --_clock-paper: light-dark(#f6f0e4, #10141f);
      --_clock-ink: light-dark(#1d2438, #f1ebdd);
      --_clock-pencil: light-dark(#4d515e, #c0bcb3);
      --_clock-alarm: light-dark(#a82318, #ff9c8a);
    }
  }
  /* Dark or light, to suit the host's accent and text where it sets them. */
  @supports (color: oklch(from red l c h)) {
    .outer {
      --_clock-against-accent: oklch(from var(--clock-accent) clamp(0, (0.58 - l) * 1000, 1) 0 0);
      --_clock-against-text: oklch(from var(--clock-text) clamp(0.2, (0.6 - l) * 1000, 0.97) 0 0);
    }
  }
  /* This gives plain rgb(). Any newer kind of colour makes html2canvas fail on the host's whole page. */
  @supports (color: contrast-color(red)) {
    .outer {
      --_clock-against-accent: contrast-color(var(--clock-accent));
      --_clock-against-text: contrast-color(var(--clock-text));
    }
  }
  /* Opaque, whatever the host makes of the table. */
  :where(.result, .caption, .panel) {
    background-color: var(--_clock-backing);
    background-image: linear-gradient(var(--_clock-table), var(--_clock-table));
  }
  p {
    margin: 0;
  }
  input:where([type='range']) {
    flex: 1;
    min-width: 44px;
    height: 44px;
    margin: 0;
    background: none;
    color: #0000;
    accent-color: var(--_clock-text);
  }
  :focus-visible {
    outline: 3px solid var(--_clock-text);
    outline-offset: -1px;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

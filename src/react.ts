// Types alone: `import 'clock-solitaire/react'` teaches React's JSX the two tags.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ClockEventMap, ClockSolitaire, Layout, Mode, Theme, Variant } from './index.js';
import type { ClockSolitaireMatch, MatchEventMap } from './match/index.js';
import type { Given } from './settings/schema.js';

/** React 19 takes `onclock-flip` and the like as listeners. */
type Listeners<Events> = { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };

type Switch = Given<boolean>;

interface CommonAttributes extends Listeners<ClockEventMap> {
  /** React 18 does not turn `className` into `class` on a custom element. */
  class?: string;
  seed?: Given<number>;
  speed?: Given<number>;
  timer?: Given<boolean | number>;
  autoplay?: Switch;
  mode?: Given<Mode>;
  variant?: Given<Variant>;
  persist?: Switch;
  theme?: Given<Theme>;
  'four-color'?: Switch;
  sound?: Switch;
  readonly?: Switch;
  'card-faces'?: Given;
  'share-url'?: Given;
}

export interface ClockSolitaireAttributes extends CommonAttributes {
  loop?: Switch;
  deck?: Given<readonly string[]>;
  daily?: Switch;
  winnable?: Switch;
  layout?: Given<Layout>;
  controls?: Given<boolean | readonly string[]>;
}

export interface ClockSolitaireMatchAttributes extends CommonAttributes, Listeners<MatchEventMap> {
  players?: Given<number | readonly string[]>;
  rounds?: Given<number>;
}

type Tag<Element, Attributes> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Attributes;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'clock-solitaire': Tag<ClockSolitaire, ClockSolitaireAttributes>;
      'clock-solitaire-match': Tag<ClockSolitaireMatch, ClockSolitaireMatchAttributes>;
    }
  }
}

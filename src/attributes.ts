// What the two tags take in a template. The entries for React, Vue and Svelte share it.
import type { Layout, Mode, Theme, Variant } from './index.js';
import type { Given } from './settings/schema.js';

type Switch = Given<boolean>;

interface CommonAttributes {
  seed?: Given<number>;
  speed?: Given<number>;
  timer?: Given<boolean | number>;
  hint?: Given<boolean | number>;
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

export interface GameAttributes extends CommonAttributes {
  loop?: Switch;
  deck?: Given<readonly string[]>;
  daily?: Switch;
  day?: Given;
  winnable?: Switch;
  layout?: Given<Layout>;
  controls?: Given<boolean | readonly string[]>;
}

export interface MatchAttributes extends CommonAttributes {
  players?: Given<number | readonly string[]>;
  rounds?: Given<number>;
}

/** A listener for each event, named as `onclock-flip` is. */
export type Listeners<Events, Prefix extends string = 'on'> = {
  [Type in keyof Events & string as `${Prefix}${Type}`]?: (event: Events[Type]) => void;
};

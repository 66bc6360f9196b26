// Controls and logged events for a tag, from its manifest.
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import manifest from '../dist/custom-elements.json';
import type { ClockSolitaire } from '../src/index.js';
import type { ClockSolitaireMatch } from '../src/match/index.js';

type Table = ClockSolitaire | ClockSolitaireMatch;
type Args = Record<string, string | boolean | undefined>;
/** Takes an element to the state that a story shows. */
export type Reach<T = ClockSolitaire> = (element: T) => unknown;

interface Setting {
  name: string;
  type?: { text: string };
}

const CHOICES: Record<string, string[]> = {
  mode: ['flip', 'place'],
  variant: ['clock', 'sundial', 'travellers', 'watch'],
  theme: ['auto', 'light', 'dark', 'page'],
  layout: ['auto', 'board'],
  lang: ['en', 'de', 'fr', 'es', 'ar'],
};

function controlFor({ name, type }: Setting): object {
  if (CHOICES[name]) return { control: 'select', options: CHOICES[name] };
  return { control: type?.text === 'boolean' ? 'boolean' : 'text' };
}

export function metaFor(tag: 'clock-solitaire' | 'clock-solitaire-match'): Meta<Args> {
  const { attributes, events } = manifest.modules
    .map(({ declarations }) => declarations[0])
    .find(({ tagName }) => tagName === tag)!;
  const settings: Setting[] = [...attributes, { name: 'lang' }, { name: 'style' }];
  return {
    component: tag,
    argTypes: Object.fromEntries(settings.map((setting) => [setting.name, controlFor(setting)])),
    render(args, { parameters }) {
      const element = document.createElement(tag);
      for (const { name } of settings) {
        const value = args[name];
        if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : value);
      }
      for (const { name } of events)
        element.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));
      (parameters.reach as Reach<Table> | undefined)?.(element);
      return element;
    },
  };
}

export const story = <T = ClockSolitaire>(args: Args, reach?: Reach<T>): StoryObj<Args> => ({
  args,
  parameters: { reach },
});

export const inBox = (width: number, height: number): Args => ({
  style: `width: ${width}px; height: ${height}px`,
});

export const flips =
  (count: number): Reach =>
  (game) => {
    for (let turned = 0; turned < count; turned++) game.flip();
  };

export const finished: Reach<Table> = (element) => element.finish();

/** Presses buttons one after another, by their parts. */
export const pressing =
  (...names: string[]): Reach<Table> =>
  async (element) => {
    for (const name of names) {
      await element.updateComplete;
      [...element.shadowRoot!.querySelectorAll<HTMLElement>(`[part~="button"][part~="${name}"]`)]
        .pop()!
        .click();
    }
  };

// Controls and logged events for a tag, from its manifest.
import { action } from 'storybook/actions';
import manifest from '../dist/custom-elements.json';

const CHOICES = {
  mode: ['flip', 'place'],
  variant: ['clock', 'sundial', 'travellers', 'watch'],
  theme: ['auto', 'light', 'dark'],
  lang: ['en', 'de', 'fr', 'es', 'ar'],
};

function controlFor({ name, type }) {
  if (CHOICES[name]) return { control: 'select', options: CHOICES[name] };
  return { control: type?.text === 'boolean' ? 'boolean' : 'text' };
}

/** A story's `parameters.reach` takes the element to the state that the story shows. */
export function metaFor(tag) {
  const { attributes, events } = manifest.modules
    .map(({ declarations }) => declarations[0])
    .find(({ tagName }) => tagName === tag);
  const settings = [...attributes, { name: 'lang' }];
  return {
    component: tag,
    argTypes: Object.fromEntries(settings.map((setting) => [setting.name, controlFor(setting)])),
    render(args, { parameters }) {
      const element = document.createElement(tag);
      for (const { name } of settings) {
        if (args[name] !== undefined && args[name] !== false)
          element.setAttribute(name, args[name] === true ? '' : args[name]);
      }
      for (const { name } of events) element.addEventListener(name, ({ detail }) => action(name)(detail));
      parameters.reach?.(element);
      return element;
    },
  };
}

export const story = (args, reach) => ({ args, parameters: { reach } });

export const flips = (count) => (game) => {
  for (let turned = 0; turned < count; turned++) game.flip();
};

export const finished = (element) => element.finish();

/** Finishes the game, and presses one of its buttons. */
export const pressing = (selector) => async (game) => {
  game.finish();
  await game.updateComplete;
  game.shadowRoot.querySelector(selector).click();
};

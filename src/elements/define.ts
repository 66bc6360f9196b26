import { nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';

const views: Record<string, new () => HTMLElement> = {};

/** While the task that loaded the script lasts. A first drawing waits for it, so that together they make no long task. */
export let loading: Promise<void> | undefined = globalThis.scheduler
  ?.yield?.()
  .then(() => (loading = undefined));

/** Defines a public tag if it is still free: a page may load the script twice. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

/** Each copy of the script on a page takes the first free tags, so that no build draws with another's views. */
export function defineViews(classes: typeof views): void {
  for (const [name, View] of Object.entries(classes)) {
    let copy = 1;
    while (customElements.get(`clock-solitaire-${name}-${copy}`)) copy++;
    define(`clock-solitaire-${name}-${copy}`, (views[name] = View));
  }
}

/** A view in a template. Styles and scripts know it by `data-view`, since its tag varies. */
export const viewNamed = (name: string): unknown =>
  loading
    ? nothing
    : guard([], () => {
        const view = new views[name]();
        view.dataset.view = name;
        return view;
      });

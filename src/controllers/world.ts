import type { World } from '../game/world.js';
import { offersOf } from '../words/offer-words.js';
import type { LanguageController } from './language.js';
import { parsing } from './parsing.js';
import { isRendered, windowOf } from './window.js';

/** What an element's page is to its game. */
export const worldOf = (host: Element, language: LanguageController, changed: World['changed']): World => ({
  now: () => performance.now(),
  today: () => new Date(),
  after(milliseconds, wake) {
    // The timers of the script's own window are slowed when it is hidden behind a pop-out.
    const owner = windowOf(host);
    const timer = owner.setTimeout(wake, milliseconds);
    return () => owner.clearTimeout(timer);
  },
  storage: () => localStorage,
  isConnected: () => host.isConnected,
  parsing: () => parsing,
  isShown: () => isRendered(host),
  send: (type, detail, cancelable) =>
    host.dispatchEvent(new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true })),
  warn: (message) => console.warn(`<${host.localName}> ${message}`),
  describe: (view) => JSON.stringify(offersOf(view, language.words)),
  changed,
});

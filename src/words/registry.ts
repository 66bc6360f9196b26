import type { en, enOptional, Phrase } from '../locales/en-game.js';
import type { enMatch, enMatchOptional } from '../locales/en-match.js';
import { doubtAbout } from './doubts.js';

/** Mapped over the English, so that an editor shows each key's comment. */
type Like<English> = { [Key in keyof English]: Phrase };

/** Every text that is shown. */
export type Texts = Like<typeof en & typeof enOptional & typeof enMatch & typeof enMatchOptional>;

/** Every text of the game and the match. */
export type Words = Like<typeof en & typeof enMatch> &
  Partial<Like<typeof enOptional & typeof enMatchOptional & Retired>>;

/** An older translation may have these. */
interface Retired {
  /** @deprecated Give `whyNeeds` and `whyAlso`. Without them, this is said of each pile of the loop. */
  whyFirst: Phrase;
  /** @deprecated It is not shown. */
  whyNext: Phrase;
  /** @deprecated It is not shown. */
  whyBottom: Phrase;
  /** @deprecated It is not shown. */
  whyOthers: Phrase;
}

interface Registry {
  languages: Map<string, Partial<Words>>;
  watchers: Set<() => void>;
}

const KEY = Symbol.for('clock-solitaire.locales');

/** On the global object, so that every copy of this code on a page shares it. */
export const registry: Registry = ((globalThis as { [KEY]?: Registry })[KEY] ??= {
  languages: new Map(),
  watchers: new Set(),
});

/** A language tag in the form that the registry keeps; undefined if it is no tag. */
export function canonicalTag(lang: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(lang.trim().replace(/_/g, '-'))[0];
  } catch {
    return undefined;
  }
}

/** Adds a language, or rewords some texts of one. Elements on the page follow at once. */
export function registerLocale(lang: string, words: Partial<Words>): void {
  const tag = canonicalTag(lang);
  if (!tag) throw new RangeError(`"${lang}" is not a language tag such as de or pt-BR.`);
  if (typeof words !== 'object' || !words) throw new TypeError('words is an object of texts, by their keys.');
  for (const [key, phrase] of Object.entries(words)) {
    if (typeof phrase !== 'string' && typeof phrase?.other !== 'string') {
      throw new TypeError(`The text "${key}" is a string, or plural forms that include "other".`);
    }
    const doubt = doubtAbout(key, phrase);
    if (doubt) console.warn(`registerLocale("${lang}"): the text "${key}" ${doubt}.`);
  }
  registry.languages.set(tag, { ...registry.languages.get(tag), ...words });
  registry.watchers.forEach((watcher) => watcher());
}

// The first of the browser's languages that the page has. The game follows the page's `lang`.
import { ar } from './words/ar.js';
import { de } from './words/de.js';
import { en, type Words } from './words/en.js';
import { es } from './words/es.js';
import { fr } from './words/fr.js';

type Week = { firstDay: number };
type Locale = Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week };

const WORDS: Record<string, Words> = { ar, de, en, es, fr };
// A browser on Linux may add a system's variant, as in en-US@posix.
const wanted: Locale[] = navigator.languages.map((tag) => new Intl.Locale(tag.split('@')[0]));
const chosen = wanted.find(({ language }) => language in WORDS) ?? new Intl.Locale('en');

export const lang = chosen.baseName;
export const words = WORDS[chosen.language];
export const dir = words === ar ? 'rtl' : 'ltr';

/** Of the player's own region, whatever the language: 1 is Monday, and 7 Sunday. */
export const firstDay = (wanted[0]?.getWeekInfo?.() ?? wanted[0]?.weekInfo)?.firstDay ?? 1;

/** In the digits that the language's dates have. */
export const inDigits = new Intl.NumberFormat(lang).format;

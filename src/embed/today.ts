// A bar over the game of any other day, which leads to today's.
import type { ClockSolitaire } from '../index.js';
import { addressWithout, todayOf } from './links.js';

const WORDS: Record<string, [today: string, ahead: string]> = {
  en: ['Today’s deal', 'Your friend’s day is ahead of yours.'],
  de: ['Spiel des Tages', 'Dieser Tag ist bei dir noch nicht da.'],
  fr: ['Donne du jour', 'Votre ami a un jour d’avance.'],
  es: ['Reparto de hoy', 'Tu amigo va un día por delante.'],
  ar: ['توزيعة اليوم', 'يوم صديقك يسبق يومك.'],
};

/** Black or white to suit the dial, as the game's own marks are, where the browser can work that out. */
const ON_DIAL = globalThis.CSS?.supports('color', 'lch(from red l c h)')
  ? 'lch(from var(--clock-dial,#1c2f57) clamp(0,(49.5 - l)*999,100) 0 0)'
  : '#fffdf7';

/** Fills `bar` while the `day` of the game is not today, and then calls `resized`. */
export function leadToToday(game: ClockSolitaire, bar: HTMLElement, resized: () => void): void {
  const { day } = game;
  if (!day || game.seed || game.deck) return;
  // Played before it comes, a day would be spent, and add nothing to the run. As a seed, its score stays open.
  if (game.daily && day > todayOf(game)) game.seed = day;
  if (game.readonly || game.controls === 'none') return;

  const asked = document.documentElement.lang.toLowerCase().split(/[-_]/)[0];
  const lang = Object.hasOwn(WORDS, asked) ? asked : 'en';
  const [today, ahead] = WORDS[lang];
  const address = addressWithout('day');
  if (!game.daily) address.searchParams.set('daily', '');
  const date = new Date(day).toLocaleDateString(lang, { dateStyle: 'medium', timeZone: 'UTC' });
  const link = Object.assign(document.createElement('a'), { href: address.href, textContent: today });
  link.style.cssText = 'flex:none;padding:12px 0;color:inherit;font-weight:700';
  bar.append(game.seed ? ahead : date, link);
  Object.assign(bar, { lang, dir: 'auto' });
  bar.style.cssText =
    'justify-content:space-between;align-items:center;gap:12px;margin-bottom:4px;padding:0 16px;border-radius:16px;' +
    `background:var(--clock-dial,#1c2f57);color:var(--clock-marks,${ON_DIAL});font:.875rem/20px system-ui,sans-serif`;

  function draw(): void {
    const display = game.seed || day !== todayOf(game) ? 'flex' : 'none';
    if (bar.style.display === display) return;
    bar.style.display = display;
    resized();
  }
  // A game of a fixed day has nothing to tell at midnight.
  setInterval(draw, 60_000);
  document.addEventListener('visibilitychange', draw);
  draw();
}

// What stands over the table: its name, the way to today, and any notice.
import { html, nothing, render } from 'lit';
import { byId } from '../dom.js';
import { today } from './dates.js';
import { installHint } from './install.js';
import { dir, lang, words } from './language.js';
import { openSheet } from './menus.js';
import { dayOn, isAhead, titlesOf, type Game } from './table.js';
import type { Choice } from './ways.js';

type Label = 'today' | 'home' | 'days' | 'games' | 'close' | 'side' | 'title';

Object.assign(document.documentElement, { lang, dir });
for (const each of document.querySelectorAll<HTMLElement>('[data-text], [data-label]')) {
  const { text, label } = each.dataset as Record<string, Label>;
  if (text) each.textContent = words[text];
  else each.setAttribute('aria-label', words[label]);
}

const titles = document.querySelector('hgroup')!;
titles.replaceChildren();

export function drawHeader(game: Game, choice: Choice): void {
  const [title, subtitle] = titlesOf(game, choice);
  document.title = `${title} · ${words.title}`;
  render(
    html`<h1 .textContent=${title}></h1>
      <p .textContent=${subtitle}></p>`,
    titles,
  );
  byId('home').classList.toggle(
    'away',
    choice.way === 'daily' ? dayOn(game) !== today() : Boolean(game.seed),
  );
  const notice = isAhead(game, choice)
    ? html`<p>${words.ahead}</p>`
    : installHint(
        () => openSheet('install'),
        () => drawHeader(game, choice),
      );
  render(notice ? html`<div role="note">${notice}</div>` : nothing, byId('notice'));
}

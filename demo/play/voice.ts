// Tells a screen reader what nothing else would.
import { byId } from '../dom.js';

/** A reader takes a moment to find what a sheet has covered or uncovered, and until then misses what is said there. */
const SETTLING = 250;

let saying: number | undefined;

export function say(text: string): void {
  // While the sheet is open, all that lies outside it is inert.
  const voices = [byId('voice'), byId('sheet-voice')];
  for (const voice of voices) voice.textContent = '';
  clearTimeout(saying);
  saying = window.setTimeout(
    () => (voices[Number(byId<HTMLDialogElement>('sheet').open)].textContent = text),
    SETTLING,
  );
}

/** A browser tells a reader of no change that is undone sooner than this. */
const BLINK = 150;

/** Orca misses the focus as a sheet uncovers the page. So that leaves and comes again, unless a player acts first. */
export function tellOfFocus(): void {
  const control = document.activeElement?.shadowRoot?.activeElement as HTMLElement | null | undefined;
  if (!control) return;
  const options = { preventScroll: true, focusVisible: control.matches(':focus-visible') };
  const waiting = new AbortController();
  let timer = setTimeout(() => {
    if (!control.matches(':focus')) return waiting.abort();
    control.blur();
    timer = setTimeout(end, BLINK);
  }, SETTLING);

  function end(event?: Event): void {
    clearTimeout(timer);
    waiting.abort();
    if (document.activeElement !== document.body) return;
    control!.focus(options);
    // That key was meant for the game.
    if (event instanceof KeyboardEvent) control!.dispatchEvent(new KeyboardEvent(event.type, event));
  }
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, end, { signal: waiting.signal });
}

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

/** Has a reader find the focus again, if that has stayed where it is now. */
export function tellOfFocus(): void {
  const focused = (): Element | null | undefined => document.activeElement?.shadowRoot?.activeElement;
  const control = focused() as HTMLElement | null;
  setTimeout(() => {
    if (!control || focused() !== control) return;
    const focusVisible = control.matches(':focus-visible');
    control.blur();
    requestAnimationFrame(() => document.activeElement === document.body && control.focus({ preventScroll: true, focusVisible } as FocusOptions));
  }, SETTLING);
}

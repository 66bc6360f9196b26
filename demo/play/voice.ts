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

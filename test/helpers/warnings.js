// Imported before Lit, so that none of its warnings is missed.
import { noteRefusal, unaskedRefusal } from './refusals.js';

export const warnings = [];
const fromLit = [];

console.warn = (message) => {
  noteRefusal(message);
  (/lit\.dev\/msg\/(?!dev-mode)/.test(message) ? fromLit : warnings).push(message);
};

beforeEach(() => void (warnings.length = 0));
// Thrown, it would skip the hook that gives back the real clock, and the run would hang.
afterEach(function () {
  const error = fromLit.length ? new Error(`Lit warned: ${fromLit.splice(0).join('\n')}`) : unaskedRefusal();
  if (error) this.test.error(error);
});

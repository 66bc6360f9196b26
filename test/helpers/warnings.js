// Imported before Lit, so that none of its warnings is missed.
export const warnings = [];
const fromLit = [];

console.warn = (message) => (/lit\.dev\/msg\/(?!dev-mode)/.test(message) ? fromLit : warnings).push(message);

beforeEach(() => void (warnings.length = 0));
afterEach(() => {
  if (fromLit.length) throw new Error(`Lit warned: ${fromLit.splice(0).join('\n')}`);
});

/** Makes `state` the element's one custom state, where the browser has them. */
export function setOnlyState(states: CustomStateSet | undefined, state: string): void {
  if (!states || states.has(state)) return;
  states.clear();
  try {
    states.add(state);
  } catch {
    // Chromium before 125 takes only names that begin with two dashes.
  }
}

/** Replaces one custom state with another, where the browser has them. A subclass's own states stay. */
export function changeState(states: CustomStateSet | undefined, before: string, after: string): void {
  if (!states || before === after) return;
  try {
    states.delete(before);
    states.add(after);
  } catch {
    // Chromium before 125 takes only names that begin with two dashes.
  }
}

import type { View } from '../view.js';

/** A tap on the scores beside the board opens them in a panel, but not over an ending that is being shown. */
export function openScores({ view, input }: View): void {
  if (view.panel || view.settings.readonly) return;
  if (view.hold) input.nudge();
  else input.press('scores');
}

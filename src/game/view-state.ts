import { freeze } from './events.js';
import { buttonsOf, toolbarOf, type Buttons, type Toolbar } from './offers.js';
import type { Series } from './series.js';
import { offersToday, situationOf, type Situation } from './situation.js';

export type { Loop, MatchView } from './situation.js';

/** All that the views draw. It is frozen, and every change makes a new one. */
export interface ViewState extends Situation {
  /** Our own buttons, and what a host's may offer. */
  offers: Buttons;
  toolbar: Toolbar;
  /** What a tap on the board does now. With null it is only answered. */
  tap: 'flip' | 'place' | 'pick' | 'pause' | 'resume' | 'today' | 'close' | null;
}

function tapOf(situation: Situation, { main }: Buttons): ViewState['tap'] {
  const { settings, game, running, paused, over, held, loops, hold } = situation;
  if (settings.readonly) return null;
  if (loops) return 'close';
  if (running) return 'pause';
  if (offersToday(situation) && !main && !hold) return 'today';
  if (paused) return 'resume';
  if (over) return null;
  return held ? 'place' : game.status === 'choosing' ? 'pick' : 'flip';
}

export function viewOf({ session, outlook, dealer }: Series): ViewState {
  const situation = situationOf(session, outlook, dealer.records.fault);
  const toolbar = toolbarOf(situation);
  const offers = buttonsOf(situation, toolbar);
  return freeze({ ...situation, offers, toolbar, tap: tapOf(situation, offers) });
}

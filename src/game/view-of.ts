// Works out the view state from a model.
import { KINGS } from '../engine/cards.js';
import { explain } from '../engine/explain.js';
import { sum } from '../engine/numbers.js';
import { cardsOf, isUnderWay, type Progress } from '../engine/progress.js';
import { isFromScore } from '../storage/scores.js';
import type { Attempt } from './attempt.js';
import type { Buttons } from './buttons.js';
import { freeze } from './events.js';
import type { Model } from './model.js';
import { buttonsOf, toolbarOf } from './offers.js';
import { offersToday } from './selectors.js';
import type { Loop, Situation, ViewState } from './view-state.js';

/** Longest first. Watch's swap broke the loop that it was made in. */
function loopsOf(progress: Progress): Loop[] {
  const cards = cardsOf(progress);
  return explain(cards)
    .loops.filter((loop) => !loop.includes(progress.swap!))
    .sort((a, b) => b.length - a.length)
    .map((loop) => loop.map((pile) => ({ pile, card: cards[pile - 1] })).reverse());
}

/** One object for each attempt, so that a view can tell that Why? has stayed open. */
const explained = new WeakMap<Attempt, Loop[]>();

function situationOf(model: Model): Situation {
  const { session, dealer, speed, pace } = model;
  const { settings, attemptId, attempt, snapshot: game, state, panel } = session;
  const { outcome, limit, deck } = attempt.progress;
  const held = settings.mode === 'place' && game.status === 'playing' && !outcome ? game.flips.at(-1)! : null;
  const heldHidden = held !== null && game.paused && limit !== null;
  const hint = held !== null && session.ui.now.hint && settings.hint !== false && !heldHidden;
  const timed = Boolean(settings.timer) || limit !== null;
  const autoplayStopped = state === 'paused auto' || state === 'paused waiting';
  if (panel === 'why' && !explained.has(attempt)) explained.set(attempt, loopsOf(attempt.progress));
  return {
    ...model.describe(),
    ...session.ui.now,
    speed,
    pace,
    settings,
    game,
    attemptId,
    deck,
    limit,
    revealed: sum(game.piles.map(({ faceUp }) => faceUp.length)),
    kings: game.piles[KINGS - 1].faceUp.length,
    result: outcome && {
      outcome,
      revealed: attempt.revealed,
      piles: attempt.pilesAt(game.seen),
      isScoreAlone: isFromScore(attempt.progress),
    },
    previous: session.previous,
    foreseen: outcome !== null || Math.max(session.seenBefore, game.seen) > game.flips.length,
    over: attempt.over,
    running: (state === 'auto' && pace > 0) || state === 'waiting',
    waiting: state === 'waiting',
    autoplayStopped,
    timed,
    paused: autoplayStopped || (timed && game.paused && isUnderWay(attempt.progress)),
    held,
    heldHidden,
    hint,
    pointed: !held || hint || game.autoplaying ? game.next : null,
    loops: panel === 'why' ? explained.get(attempt)! : null,
    panel: panel === 'why' ? null : panel,
    storageFault: dealer.records.fault,
  };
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

export function viewOf(model: Model): ViewState {
  const situation = situationOf(model);
  const toolbar = toolbarOf(situation);
  const offers = buttonsOf(situation, toolbar);
  return freeze({ ...situation, offers, toolbar, tap: tapOf(situation, offers) });
}

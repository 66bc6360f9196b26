// Which actions the table offers just now, and where.
import { ACTIONS, has, playsTurns } from './actions.js';
import type { Action, Buttons, ButtonState, Toolbar } from './buttons.js';
import { isDaysOwn, offersToday } from './selectors.js';
import type { Situation, ViewState } from './view-state.js';

/** An action as it would be offered, perhaps as the `main` one. */
export function buttonOf(now: Situation, action: Action, main = false): ButtonState {
  const { label, part = action, usable, waits } = ACTIONS[action];
  const isPauseOrResume = now.running || now.paused;
  const waitsOutEnding = Boolean(waits?.(now)) || (main && !isPauseOrResume);
  const isEarly = now.hold > 0 && waitsOutEnding;
  const unusable = Boolean(usable && !usable(now));
  return {
    action,
    label: typeof label === 'string' ? label : label(now),
    part: typeof part === 'string' ? part : part(now),
    disabled: isEarly || unusable,
    waits: isEarly && !unusable,
  };
}

/** What comes after an ending. The day has one deal, so the next thing there is to tell of it. */
function afterEnding(now: Situation): Action[] {
  if (offersToday(now)) return ['today'];
  if (now.match) return ['next', 'new'];
  return isDaysOwn(now) ? ['share', 'new', 'restart'] : ['new', 'restart'];
}

/** The main button is the first of these that is offered. */
function candidatesOf(now: Situation): Action[] {
  if (now.running) return ['pause'];
  if (now.paused) return ['resume'];
  if (now.over) return afterEnding(now);
  if (offersToday(now) && !now.result) return ['today', 'flip'];
  if (!has(now, 'flip')) return ['play'];
  if (now.game.status === 'choosing') return ['swap'];
  if (now.held) return now.timed ? ['pause'] : ['hint', 'flip'];
  return playsTurns(now) ? ['play'] : ['flip'];
}

const firstOffered = (now: Situation, actions: Action[]): Action | undefined =>
  actions.find((action) => ACTIONS[action].offered(now));

/** What has the main button's place for all of a game, or after it, and so needs no second one. */
function leadingOf(now: Situation): (Action | undefined)[] {
  if (now.over) return ['flip', firstOffered(now, afterEnding(now))];
  if (now.result) return ['flip'];
  const turns = playsTurns(now) || !has(now, 'flip') ? 'play' : 'flip';
  return offersToday(now) ? [turns, 'today'] : [turns];
}

function othersOf(now: Situation): Action[] {
  const leading = leadingOf(now);
  return (Object.keys(ACTIONS) as Action[]).filter(
    (action) => !ACTIONS[action].mainOnly && !leading.includes(action) && ACTIONS[action].offered(now),
  );
}

function offersIn(now: Situation): Toolbar {
  const main = firstOffered(now, candidatesOf(now));
  return {
    main: main ? buttonOf(now, main, true) : null,
    others: othersOf(now).map((action) => buttonOf(now, action)),
  };
}

/** A host who hides all of our controls may want them for a toolbar of its own. */
const forHost = (now: Situation): Situation =>
  now.settings.controls === 'none' ? { ...now, settings: { ...now.settings, controls: null } } : now;

export const toolbarOf = (now: Situation): Toolbar => offersIn(forHost(now));

/** The button that a press of this action means: by default, the main one. */
export function buttonFor(view: ViewState, action?: Action): ButtonState | null {
  const { main } = view.toolbar;
  if (!action || action === main?.action) return main;
  return ACTIONS[action].offered(forHost(view)) ? buttonOf(view, action) : null;
}

/** What deserves a place beside the main button, the most first. */
const FAVOURITES: Record<'playing' | 'ended', Action[]> = {
  playing: ['scores', 'today', 'yesterday', 'flip', 'undo', 'play', 'help', 'sound'],
  ended: ['scores', 'today', 'new', 'why', 'share', 'stats', 'restart', 'help', 'sound'],
};

function favouritesOf({ result, match }: Situation): Action[] {
  const favourites = FAVOURITES[result ? 'ended' : 'playing'];
  if (!match) return favourites;
  // A new match is too much to lose to a slip, and the podium has the place of Why?.
  const leftOut: Action[] = match.over ? ['new', 'why'] : ['new'];
  return favourites.filter((action) => !leftOut.includes(action));
}

/** Looking back moves no button. So what only it offers comes after those that the ending has, and not in the row. */
function splitByEnding(now: Situation, buttons: ButtonState[]): [ButtonState[], ButtonState[]] {
  if (!now.result || now.over) return [buttons, []];
  const atEnding = othersOf({ ...now, over: true });
  const stays = ({ action }: ButtonState): boolean => atEnding.includes(action);
  return [buttons.filter(stays), buttons.filter((button) => !stays(button))];
}

/** At the head of More, Slower and Faster are side by side however many columns it has. */
const speedFirst = (buttons: ButtonState[]): ButtonState[] => [
  ...buttons.filter(({ part }) => part === 'speed'),
  ...buttons.filter(({ part }) => part !== 'speed'),
];

export function buttonsOf(now: Situation, toolbar: Toolbar): Buttons {
  const { settings } = now;
  if (settings.readonly || settings.layout === 'board')
    return { main: null, row: [], more: [], replay: false };
  const { main, others } = settings.controls === 'none' ? offersIn(now) : toolbar;
  // Not saved may come at any time, so it has a corner of the board, where it moves no other button.
  const [lasting, passing] = splitByEnding(
    now,
    others.filter(({ action }) => action !== 'unsaved'),
  );
  const more = [...speedFirst(lasting), ...passing];
  const replay = more.some(({ action }) => action === 'replay');
  const hasMain = has(now, 'flip') || has(now, 'autoplay') || main !== null;
  // Two buttons fit the smallest box, so they need no More.
  if (more.length + Number(hasMain) <= 2) return { main, row: more, more: [], replay };
  const favourites = favouritesOf(now).flatMap(
    (favourite) => lasting.find(({ action }) => action === favourite) ?? [],
  );
  return { main, row: [...favourites.slice(0, 2), buttonOf(now, 'more')], more, replay };
}

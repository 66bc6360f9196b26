// Which controls the table offers just now, and where.
import type { Control } from '../settings/readers.js';
import type { Situation } from './view-state.js';

/** The steps of the Slower and Faster buttons, in cards a second. */
const SPEEDS = [0.5, 1, 2, 3, 8];

export const slowerThan = (speed: number): number | undefined => SPEEDS.filter((step) => step < speed).pop();
export const fasterThan = (speed: number): number | undefined => SPEEDS.find((step) => step > speed);

export type Action =
  | Exclude<Control, 'autoplay' | 'speed'>
  | ('play' | 'pause' | 'resume' | 'slower' | 'faster')
  | ('pick' | 'again' | 'today' | 'next' | 'rematch')
  | ('help' | 'why' | 'more' | 'scores' | 'unsaved');

export interface Offer {
  action: Action;
  /** The name by which a host lists it and styles it. */
  control: string;
  disabled?: boolean;
}

export interface Offers {
  /** The next thing to do. */
  main: Offer | null;
  /** The few that matter most now, to show as far as there is room. The last is always shown. */
  row: Offer[];
  /** All but the main one, for the More panel. */
  more: Offer[];
  /** An ended game can be gone through with a slider. */
  replay: boolean;
}

/** Whether the table has a control: one that the host listed, or else one that applies. */
function has({ settings, limit }: Situation, control: Control): boolean {
  if (control === 'stats' && !settings.persist) return false;
  if (settings.controls) return settings.controls.split(' ').includes(control);
  if (control === 'new') return !settings.daily && !settings.deck;
  return limit === null || !['autoplay', 'undo', 'finish'].includes(control);
}

function mainOf(now: Situation, today: boolean): Offer | null {
  const { game, settings, match, running, paused, over, held, autoplayStopped } = now;
  const offer = (action: Action, control: Control): Offer | null =>
    has(now, control) ? { action, control } : null;
  // Autoplay that the host began can be stopped, also in a race, which offers no way to begin it.
  const transport = (action: Action): Offer | null =>
    match || !settings.controls ? { action, control: 'autoplay' } : offer(action, 'autoplay');

  if (running && transport('pause')) return transport('pause');
  if (today && settings.controls !== 'none') return { action: 'today', control: 'new' };
  if (paused && !running) return (autoplayStopped ? transport('resume') : null) ?? offer('resume', 'flip');
  if (over && match) return { action: match.over ? 'rematch' : 'next', control: match.over ? 'new' : 'next' };
  // The day has one deal, so the next thing is to tell of it.
  if (over)
    return offer('again', 'new') ?? (now.daily ? offer('share', 'share') : null) ?? offer('again', 'restart');
  if (!has(now, 'flip')) return running ? null : offer('play', 'autoplay');
  if (game.status === 'choosing') return { action: 'pick', control: 'flip', disabled: true };
  // With a card held, Flip would play for the player.
  return offer(held ? 'pause' : 'flip', 'flip');
}

function othersOf(now: Situation): Offer[] {
  const { game, settings, match, running, over, held, storageFault, autoplayStopped } = now;
  const listed = (action: Action, control: Control, applies = true, disabled = false): Offer[] =>
    applies && has(now, control) ? [{ action, control, disabled }] : [];
  const always = (action: Action, applies: unknown): Offer[] =>
    applies ? [{ action, control: action }] : [];
  return [
    always('unsaved', storageFault),
    always('why', game.status === 'lost'),
    always('scores', match),
    listed('flip', 'flip', !over && !held && game.status !== 'choosing'),
    listed('play', 'autoplay', !running && !autoplayStopped && (!over || settings.loop)),
    listed('undo', 'undo', true, !game.flips.length),
    listed('finish', 'finish', !over),
    listed('restart', 'restart'),
    listed('new', 'new'),
    listed('slower', 'speed', true, !slowerThan(settings.speed)),
    listed('faster', 'speed', true, !fasterThan(settings.speed)),
    listed('sound', 'sound'),
    listed('share', 'share'),
    listed('stats', 'stats'),
    always('help', true),
  ].flat();
}

/** What deserves a place beside the main button, the most first. */
function favouritesOf({ game, running, over, paused, result }: Situation): Action[] {
  if (running) return ['slower', 'faster'];
  if (over) return ['why', 'share', 'stats', 'restart'];
  if (!game.flips.length && !result) return ['help', 'play'];
  return paused ? ['flip', 'undo', 'play'] : ['undo', 'play'];
}

export function offersOf(now: Situation, today: boolean): Offers {
  const { settings, result, game } = now;
  if (settings.readonly || settings.layout === 'board')
    return { main: null, row: [], more: [], replay: false };
  const main = mainOf(now, today);
  const isMain = ({ action, control }: Offer): boolean =>
    action === main?.action || (main?.action === 'again' && control === main.control);
  const more = othersOf(now).filter((offer) => !isMain(offer));
  const replay = result !== null && game.seen > 0 && has(now, 'undo');
  // Two buttons fit the smallest box, so they need no More.
  if (more.length <= (main ? 1 : 2) && !replay) return { main, row: more, more: [], replay };
  const favourites = [
    ...new Set<Action>(['scores', 'unsaved', ...favouritesOf(now), 'help', 'sound']),
  ].flatMap((favourite) => more.find(({ action }) => action === favourite) ?? []);
  return { main, row: [...favourites.slice(0, 2), { action: 'more', control: 'more' }], more, replay };
}

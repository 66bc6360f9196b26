// Every action there is. Our buttons, `offers`, `press` and the commands all read this table.
import { HINT_SECONDS, type Control } from '../settings/readers.js';
import type { Action, Label, Panel } from './buttons.js';
import type { Match } from './match.js';
import type { Model, ModelRunner } from './model.js';
import { isDaysOwn, isMidGame, offersToday } from './selectors.js';
import type { Solo } from './solo.js';
import type { Notice, Situation } from './view-state.js';

/** The steps of the Slower and Faster buttons, in cards a second. */
const SPEEDS = [0.5, 1, 2, 3, 8];
export const slowerThan = (speed: number): number | undefined => SPEEDS.filter((step) => step < speed).pop();
export const fasterThan = (speed: number): number | undefined => SPEEDS.find((step) => step > speed);

/** An element gives its public methods where it has them, so that a subclass can step in. */
export interface Moves {
  flip(): unknown;
  place(pile: number): unknown;
  play(): void;
  pause(): void;
  resume(): void;
  finish(): void;
  newGame(): void;
  share(): unknown;
  undo?(): void;
  seek?(index: number): void;
  restart?(): void;
}

/** It calls a method of the element, or else makes a change of its own. Either enters the runner once. */
type Act = (moves: Moves, runner: ModelRunner, now: Situation) => unknown;

interface Rule {
  label: Label | ((now: Situation) => Label);
  /** The name by which a host styles its button, if not the action's own. */
  part?: string | ((now: Situation) => string);
  /** Whether the table has it. This stays the same while a game lasts, so that no button moves. */
  offered(now: Situation): unknown;
  /** Whether it can be pressed just now. By default, always. */
  usable?(now: Situation): unknown;
  /** What a press is told when it has been pressed as far as it goes. */
  atLimit?: Notice['about'];
  /** It is never among the others. */
  mainOnly?: true;
  /** It would take a result away, so it waits while the ending is shown. */
  waits?(now: Situation): unknown;
  /** Whether it would throw something away, and so asks first. */
  asks?(now: Situation, byPerson: boolean): unknown;
  /** It leaves More open. */
  stays?: true;
  act: Act;
  /** What `--name` does, with no question and no wait: `act`, or something of its own. */
  command?: true | Act;
}

/** Whether the table has a control: one that the host listed, or else one that applies. */
export function has({ settings, limit, daily, result }: Situation, control: Control): boolean {
  if (control === 'stats' && !settings.persist) return false;
  if (settings.controls) return settings.controls.split(' ').includes(control);
  if (control === 'new')
    return daily ? daily.practice || daily.practiceLeft || result !== null : !settings.deck;
  return limit === null || !['autoplay', 'undo', 'finish'].includes(control);
}

/** In a match in flip mode, the main button plays the whole turn. */
export const playsTurns = (now: Situation): boolean =>
  Boolean(now.match) && now.settings.mode === 'flip' && has(now, 'autoplay');

const listed = (control: Control) => (now: Situation) => has(now, control);
const changes =
  (change: (model: Model, now: Situation, moves: Moves) => unknown): Act =>
  (moves, runner, now) =>
    runner.run((model) => change(model, now, moves));
const changesSolo = (change: (solo: Solo) => void): Act =>
  changes((model) => model.kind === 'solo' && change(model));
const changesMatch = (change: (match: Match) => void): Act =>
  changes((model) => model.kind === 'match' && change(model));
const toDay = changesSolo((solo) => solo.toDay());
const toPractice = changesSolo((solo) => solo.toPractice());
const playTurn = changesMatch((match) => match.playTurn());
const toMatchLeft = changesMatch((match) => match.toMatchLeft());
const opens = (panel: Panel): Act => changes(({ session }) => session.show(panel));
const always = (): true => true;
/** There Flip is not the main button, and what takes its place must not answer a thumb that drums on. */
const inMatch = ({ match }: Situation): unknown => match;
const isChoosing = ({ game }: Situation): boolean => game.status === 'choosing';
/** Autoplay that the host began can be stopped, also in a race, which offers no way to begin it. */
const canStop = (now: Situation): unknown => now.match || !now.settings.controls || has(now, 'autoplay');

/** Where there is autoplay, a plain Resume would promise that the cards turn again. */
const resumesTimerAlone = (now: Situation): boolean =>
  now.timed && !now.autoplayStopped && has(now, 'autoplay');

function changeSpeed({ dealer, session }: Model, speed: number | undefined): void {
  dealer.choose('speed', speed);
  session.ui.notify('speed');
}

/** In the order of `offers`. */
export const ACTIONS: Record<Action, Rule> = {
  flip: {
    label: ({ held, timed }) => (held && !timed ? 'pick' : 'flip'),
    offered: listed('flip'),
    // With a card held, or at Watch's choice, Flip would play for the player.
    usable: (now) => !now.over && !now.held && !isChoosing(now),
    act: (moves) => moves.flip(),
    command: true,
  },
  pause: {
    label: 'pause',
    part: ({ running }) => (running ? 'autoplay' : 'flip'),
    offered: (now) => (now.running ? canStop(now) : has(now, 'flip')),
    usable: (now) => now.running || (isMidGame(now) && !now.game.paused),
    mainOnly: true,
    act: (moves) => moves.pause(),
    command: true,
  },
  resume: {
    label: (now) => (resumesTimerAlone(now) ? 'resumeTimer' : 'resume'),
    part: (now) => (now.autoplayStopped && canStop(now) ? 'autoplay' : 'flip'),
    offered: (now) => (now.autoplayStopped && canStop(now)) || has(now, 'flip'),
    usable: ({ paused, game }) => paused || game.paused,
    mainOnly: true,
    act: (moves) => moves.resume(),
    command: true,
  },
  swap: {
    label: ({ picked }) => (picked ? 'swap' : 'pick'),
    part: 'flip',
    offered: isChoosing,
    usable: ({ picked }) => picked,
    mainOnly: true,
    act: (moves, _, { picked }) => moves.place(picked!),
  },
  hint: {
    label: 'hint',
    // A host who has put the hint off does not want it to be had sooner.
    offered: ({ held, settings: { hint } }) => held && hint && hint <= HINT_SECONDS,
    mainOnly: true,
    act: changes(({ session: { ui } }) => {
      ui.set({ hint: true });
      ui.notify('nudge');
    }),
  },
  next: {
    label: 'nextTurn',
    offered: ({ match, over }) => match && over && !match.over,
    mainOnly: true,
    waits: always,
    act: changesMatch((match) => match.nextTurn()),
  },
  more: {
    label: 'more',
    offered: ({ settings }) => !settings.readonly && settings.layout !== 'board',
    mainOnly: true,
    act: opens('more'),
  },
  why: {
    label: 'why',
    offered: ({ result }) => result?.outcome === 'lost',
    usable: ({ over }) => over,
    waits: inMatch,
    act: changes(({ session }, { loops }) => session.show(loops ? null : 'why')),
    command: opens('why'),
  },
  scores: { label: 'scoreboard', offered: ({ match }) => match, act: opens('scores') },
  today: {
    label: 'today',
    part: 'new',
    offered: (now) => now.settings.controls !== 'none' && (now.daily?.practice || offersToday(now)),
    waits: always,
    act: toDay,
  },
  yesterday: {
    label: 'yesterday',
    offered: ({ daily, settings }) => daily?.unfinished && settings.controls !== 'none',
    waits: always,
    act: changesSolo((solo) => solo.toYesterday()),
  },
  help: { label: 'help', offered: always, act: opens('help'), command: true },
  stats: {
    label: 'stats',
    offered: listed('stats'),
    act: changes(({ session }, { match }) => session.show(match ? 'scores' : 'stats')),
    command: true,
  },
  share: {
    label: 'share',
    offered: listed('share'),
    waits: inMatch,
    act: (moves) => moves.share(),
    command: true,
  },
  sound: {
    label: 'sound',
    offered: listed('sound'),
    stays: true,
    act: changes(({ dealer }, { settings }) => dealer.choose('sound', !settings.sound)),
  },
  slower: {
    label: 'slower',
    part: 'speed',
    offered: listed('speed'),
    usable: ({ speed }) => slowerThan(speed),
    atLimit: 'speed',
    stays: true,
    act: changes((model, { speed }) => changeSpeed(model, slowerThan(speed))),
  },
  faster: {
    label: 'faster',
    part: 'speed',
    offered: listed('speed'),
    usable: ({ speed }) => fasterThan(speed),
    atLimit: 'speed',
    stays: true,
    act: changes((model, { speed }) => changeSpeed(model, fasterThan(speed))),
  },
  play: {
    label: (now) => (playsTurns(now) ? 'playTurn' : 'play'),
    part: 'autoplay',
    offered: (now) => has(now, 'autoplay') && (!now.result || now.settings.loop || !now.over),
    usable: ({ game, running }) => !running && !game.autoplaying,
    waits: always,
    // In a match the button is for one turn, where the method is for them all.
    act: (moves, runner, now) => (now.match ? playTurn(moves, runner, now) : moves.play()),
    command: (moves) => moves.play(),
  },
  undo: {
    label: 'undo',
    offered: listed('undo'),
    usable: ({ game }) => game.flips.length,
    atLimit: 'start',
    act: (moves) => moves.undo?.(),
    command: true,
  },
  replay: {
    label: 'replay',
    offered: (now) => now.result && now.game.seen && has(now, 'undo'),
    act: changes(({ session }, _, moves) => {
      moves.seek?.(0);
      session.show('replay');
    }),
  },
  finish: {
    label: 'finish',
    offered: (now) => has(now, 'finish') && !now.result,
    asks: (_, byPerson) => byPerson,
    act: (moves, runner, { match }) =>
      match ? runner.run(({ session }) => session.finish()) : moves.finish(),
    command: (moves) => moves.finish(),
  },
  restart: {
    label: 'restart',
    offered: listed('restart'),
    waits: always,
    asks: isMidGame,
    act: (moves) => moves.restart?.(),
    command: true,
  },
  new: {
    label(now) {
      const { match, over } = now;
      if (match?.anotherLeft) return 'resume';
      if (match) return match.over ? 'rematch' : 'newMatch';
      return isDaysOwn(now) ? 'practice' : over ? 'again' : 'new';
    },
    offered: listed('new'),
    waits: always,
    asks(now, byPerson) {
      const { match } = now;
      if (!match) return isMidGame(now) && !isDaysOwn(now);
      return match.over ? byPerson && !match.anotherLeft : match.begun;
    },
    act(moves, runner, now) {
      if (now.match?.anotherLeft) return toMatchLeft(moves, runner, now);
      return isDaysOwn(now) ? toPractice(moves, runner, now) : moves.newGame();
    },
    command: (moves, runner, now) => (now.daily?.over ? toDay(moves, runner, now) : moves.newGame()),
  },
  unsaved: { label: 'unsaved', offered: ({ storageFault }) => storageFault, act: opens('unsaved') },
};

export const isAction = (name: string): name is Action => Object.hasOwn(ACTIONS, name);

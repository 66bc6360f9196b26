import type { Emit } from './events.js';

/** By `hand` the clock runs and the player turns the cards. Autoplay is `waiting` between two games. */
type Going = 'hand' | 'auto' | 'waiting';
export type State = 'idle' | Going | `paused ${Going}`;

const PAUSES = { hand: 'paused hand', auto: 'paused auto', waiting: 'paused waiting' } as const;

/** Where each change leads from each state. A state that is not listed stays. */
const CHANGES = {
  flip: { idle: 'hand', 'paused hand': 'hand', 'paused auto': 'hand' },
  play: { idle: 'auto', hand: 'auto', 'paused hand': 'auto', 'paused auto': 'auto' },
  pause: PAUSES,
  /** A pause that lasts as long as a panel. */
  cover: PAUSES,
  resume: { 'paused hand': 'hand', 'paused auto': 'auto', 'paused waiting': 'waiting' },
  /** Autoplay is not to come back. */
  takeOver: { 'paused auto': 'paused hand', 'paused waiting': 'paused hand' },
  finish: { auto: 'hand' },
  /** The game has ended, and autoplay has another. */
  wait: { hand: 'idle', auto: 'waiting' },
  stop: { hand: 'idle', auto: 'idle', waiting: 'idle' },
} satisfies Record<string, Partial<Record<State, State>>>;

export type Change = keyof typeof CHANGES;

/** Whether play is running, and for whom. Its events follow from its changes, so they cannot disagree. */
export class Transport {
  /** Somebody, or a script, has taken part in this game. One that plays itself is neither stored nor counted. */
  attended = true;
  readonly #emit: Emit;
  #state: State = 'idle';
  #covered = false;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  get state(): State {
    return this.#state;
  }

  get paused(): boolean {
    return this.#state.startsWith('paused');
  }

  /** Only a panel has paused it. */
  get covered(): boolean {
    return this.#covered;
  }

  /** For another game. */
  reset(paused: boolean): void {
    this.#state = paused ? 'paused hand' : 'idle';
    this.#covered = false;
  }

  apply(change: Change): void {
    const next = (CHANGES[change] as Partial<Record<State, State>>)[this.#state];
    if (next || change === 'pause') this.#covered = change === 'cover';
    if (!next) return;
    const wasPaused = this.paused;
    this.#state = next;
    if (this.paused !== wasPaused) this.#emit(wasPaused ? 'clock-resume' : 'clock-pause', {});
    if (next === 'auto') this.#emit('clock-play', {});
  }
}

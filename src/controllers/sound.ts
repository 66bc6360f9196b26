import type { ViewState } from '../game/view-state.js';
import { windowOf } from './window.js';

/** Pitches in hertz, played one after another. */
const TUNES = { flip: [620], mistake: [196, 147], win: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.11;
/** Flips closer than this would buzz. */
const GAP_MS = 90;
/** A tune that cannot start this soon is dropped, so that none piles up during a phone call. */
const STALE_MS = 300;

let audio: AudioContext | undefined;
let sounding = 0;
let lastAsked = -Infinity;

function schedule(context: AudioContext, tune: number[], volume: number): void {
  tune.forEach((frequency, at) => {
    const start = context.currentTime + at * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * tune.length * 0.7;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0001, end);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(end);
    sounding++;
    // A running context keeps the device's audio awake.
    tone.onended = (): void => void (--sounding || context.suspend());
  });
}

function playTune(tune: number[], volume: number): void {
  const context = (audio ??= new AudioContext());
  const asked = (lastAsked = performance.now());
  const start = (): void => {
    if (asked !== lastAsked) return;
    if (context.state === 'running' && performance.now() - asked < STALE_MS) schedule(context, tune, volume);
    else if (!sounding) void context.suspend();
  };
  // A browser may refuse, and the game is then silent.
  context.resume().then(start, () => {});
}

export function soundChange(host: Element, before: ViewState, view: ViewState): void {
  const { settings, game, attemptId, mistake } = view;
  if (!settings.sound || host.ownerDocument.hidden || !globalThis.AudioContext) return;
  if (!windowOf(host).navigator.userActivation?.hasBeenActive) return;
  const flipped = attemptId === before.attemptId && game.flips.length > before.game.flips.length;
  // Safari lets sound start only within a gesture, such as the one that turns it on or starts autoplay.
  const started = !before.settings.sound || (game.autoplaying && !before.game.autoplaying);
  if (mistake && mistake !== before.mistake) playTune(TUNES.mistake, 0.12);
  else if (flipped && game.status === 'won') playTune(TUNES.win, 0.1);
  else if ((flipped || started) && performance.now() - lastAsked > GAP_MS) playTune(TUNES.flip, 0.06);
}

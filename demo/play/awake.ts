// Nobody touches a game that plays itself, so a phone would turn its screen off.

let lock: Promise<WakeLockSentinel | void> | undefined;

/** The browser takes the lock from a hidden page, so call this again as the page hides and shows. */
export function keepAwake(running: boolean): void {
  // A phone that is saving its battery may refuse.
  if (running && !document.hidden) lock ??= navigator.wakeLock?.request('screen').catch(() => {});
  else {
    void lock?.then((taken) => taken?.release());
    lock = undefined;
  }
}

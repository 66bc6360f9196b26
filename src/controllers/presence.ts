import type { ReactiveController, ReactiveElement } from 'lit';
import { ResizeController } from './resize.js';
import type { Runner } from '../game/runner.js';
import { windowOf } from './window.js';

/** Tables in one page get no `storage` event from each other. */
const connected = new Set<Runner>();

/** Has every other table of that name in this page start afresh. */
export function tellOfForgetting(name: string, forgetter: Runner): void {
  for (const runner of [...connected]) {
    const { dealer } = runner.model;
    if (runner === forgetter || dealer.settings?.persist !== name) continue;
    dealer.records.abandon();
    runner.run();
  }
}

/** Tells a runner when its element comes before the player or leaves, and when another tab has stored a game. */
export class PresenceController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #runner: Runner;
  #sources: [EventTarget, string][] = [];

  constructor(host: ReactiveElement, runner: Runner) {
    (this.#host = host).addController(this);
    this.#runner = runner;
    // An element that is no longer rendered shrinks to nothing.
    new ResizeController(
      host,
      () => [host],
      () => runner.checkShown(),
    );
  }

  hostConnected(): void {
    const owner = windowOf(this.#host);
    this.#sources = [
      [this.#host.ownerDocument, 'visibilitychange'],
      [owner, 'pagehide'],
      [owner, 'pageshow'],
      // Two windows side by side are both visible, and only the focus tells which is in front.
      [owner, 'focus'],
      [window, 'storage'],
    ];
    for (const [source, type] of this.#sources) source.addEventListener(type, this);
    connected.add(this.#runner);
    this.handleEvent();
  }

  hostDisconnected(): void {
    for (const [source, type] of this.#sources) source.removeEventListener(type, this);
    connected.delete(this.#runner);
    this.handleEvent();
  }

  handleEvent(event?: Event): void {
    const { isConnected, ownerDocument } = this.#host;
    if (event?.type === 'storage') this.#onStorage(event as StorageEvent);
    else if (isConnected && !ownerDocument.hidden && event?.type !== 'pagehide') this.#runner.arrive();
    else this.#runner.leave();
  }

  /** A `key` of null means that all of storage was cleared. */
  #onStorage({ key, newValue, storageArea }: StorageEvent): void {
    const { persist } = this.#runner.model.dealer.store.values;
    if (!persist || (key !== null && !key.endsWith(`:${persist}`))) return;
    if (newValue) this.#runner.run(({ dealer }) => dealer.records.mend());
    else if (storageArea === localStorage)
      this.#runner.run(({ dealer }) => dealer.records.hearOfRemoval(key));
  }
}

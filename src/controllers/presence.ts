import type { ReactiveController, ReactiveElement } from 'lit';
import type { SessionController } from './session.js';
import { windowOf } from './window.js';

/** Tells a session when its element comes before the player or leaves, and when another tab has stored a game. */
export class PresenceController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #session: SessionController;
  #sources: [EventTarget, string][] = [];

  constructor(host: ReactiveElement, session: SessionController) {
    (this.#host = host).addController(this);
    this.#session = session;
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
    this.handleEvent();
  }

  hostDisconnected(): void {
    for (const [source, type] of this.#sources) source.removeEventListener(type, this);
    this.handleEvent();
  }

  handleEvent(event?: Partial<StorageEvent>): void {
    const session = this.#session;
    const { isConnected, ownerDocument } = this.#host;
    if (event?.type !== 'storage')
      session.setPresent(isConnected && !ownerDocument.hidden && event?.type !== 'pagehide');
    // A record that was removed stays removed.
    else if (event.newValue && event.key?.endsWith(`:${session.values.persist}`))
      session.run((series) => series.mend());
  }
}

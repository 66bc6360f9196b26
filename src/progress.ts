// Keeps a player's progress on your server. "Progress on a server" in docs/recipes.md says what the server must do.
// This file imports nothing, so that a page with no bundler can copy it.

/** A `<clock-solitaire>` or a `<clock-solitaire-match>`. */
export interface KeptGame extends HTMLElement {
  readonly persist: string | false;
  readonly game: object;
  readonly stats?: object;
  readonly standings?: object;
  save(): object;
  merge(record: unknown): boolean;
}

/** `stored` is true only when the server has every move of the name on the table. */
export type ProgressReport = (stored: boolean, error?: Error) => void;

/** As it is written, and as `new URL()` escapes it. */
const NAME = /\{name\}|%7Bname%7D/gi;

const timesForgotten = (game: KeptGame): number =>
  Reflect.get(game, Symbol.for('clock-solitaire.timesForgotten')) ?? 0;

/**
 * Sends the game's progress to `url` after each move, and merges in what other devices have sent. `{name}` in the
 * address stands for the `persist` name. It rests while the game has no name or is out of the page; `signal` ends it.
 */
export function keepProgress(
  game: KeptGame,
  url: string | URL,
  report: ProgressReport = () => {},
  { signal = new AbortController().signal }: { signal?: AbortSignal } = {},
): void {
  const hasName = `${url}`.search(NAME) >= 0;
  let name: string | false = false;
  let forgotten = 0;
  let line: Line | undefined;

  // The server would give back what was forgotten, so that must wait for a move.
  const isOwn = (player: string | false): boolean =>
    !signal.aborted && game.isConnected && game.persist === player && timesForgotten(game) === forgotten;

  function close(): void {
    line?.close();
    line = undefined;
  }

  function stop(reason: string): void {
    close();
    game.removeEventListener('clock-change', follow);
    console.warn(`keepProgress has stopped. ${reason}`);
    report(false, new Error(reason));
  }

  function follow(): void {
    if (line && !line.isOpen) {
      close();
      report(false);
    }
    const now = game.persist || false;
    if (now !== name) {
      if (name && !hasName) return stop(`The persist name has changed, and ${url} has no {name} in it.`);
      if (hasName && /^\.\.?$/.test(`${now}`)) return stop(`The name "${now}" cannot stand in an address.`);
      [name, forgotten] = [now, timesForgotten(game)];
    }
    if (!now || !isOwn(now)) return;
    line ??= new Line(game, `${url}`.replace(NAME, encodeURIComponent(now)), () => isOwn(now), report);
    line.sendAnyMove();
  }

  game.addEventListener('clock-flip', () => (forgotten = timesForgotten(game)), { signal });
  game.addEventListener('clock-change', follow, { signal });
  signal.addEventListener('abort', close);
  if (!signal.aborted) follow();
}

/** The exchange for one name, at one address. Once the game is somebody else's, it never touches it again. */
class Line {
  readonly #game: KeptGame;
  readonly #url: string;
  readonly #isOwn: () => boolean;
  readonly #report: ProgressReport;
  readonly #life = new AbortController();
  /** The record that the server last had, and its ETag. */
  #server?: { etag?: string; text?: string };
  /** We must ask for them again. */
  #stale = true;
  /** The ETag of a record that may still be on its way there. */
  #sending?: string;
  #moves?: string;
  #changed = false;
  #busy = false;
  #failures = 0;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(game: KeptGame, url: string, isOwn: () => boolean, report: ProgressReport) {
    this.#game = game;
    this.#url = url;
    this.#isOwn = isOwn;
    this.#report = report;
    const { signal } = this.#life;
    document.addEventListener('visibilitychange', this.#onVisibility, { signal });
    addEventListener('focus', this.#refresh, { signal });
    addEventListener('online', this.#refresh, { signal });
  }

  /** A removed element sends no event, so each step asks. */
  get isOpen(): boolean {
    if (!this.#isOwn()) this.close();
    return !this.#life.signal.aborted;
  }

  /** A record that is on its way is still let through: it is that name's own. */
  close(): void {
    this.#life.abort();
    clearTimeout(this.#retry);
  }

  sendAnyMove(): void {
    const { game, stats, standings } = this.#game;
    // A timer changes the game every second, and that is no move.
    const moves = JSON.stringify([{ ...game, elapsed: 0, remaining: 0 }, stats, standings]);
    if (moves === this.#moves) return;
    this.#moves = moves;
    void this.#sync();
  }

  readonly #refresh = (): void => {
    this.#stale = true;
    void this.#sync();
  };

  readonly #onVisibility = (): void => {
    if (!document.hidden) this.#refresh();
    else if (this.#server) this.#upload(true).catch(() => {});
  };

  async #sync(): Promise<void> {
    if (!this.isOpen) return;
    this.#changed = true;
    if (!this.#failures) this.#report(false);
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#retry);
    try {
      while (this.#changed) {
        this.#changed = false;
        if (!this.#stale) await this.#upload().catch(() => (this.#stale = true));
        if (this.#stale) await this.#download().then(() => this.#upload());
      }
      [this.#busy, this.#failures] = [false, 0];
      if (this.isOpen) this.#report(true);
    } catch (error) {
      [this.#busy, this.#stale] = [false, true];
      if (!this.isOpen) return;
      this.#retry = setTimeout(this.#refresh, Math.min(1000 * 2 ** this.#failures++, 60_000));
      this.#report(false, error as Error);
    }
  }

  /** A merge only adds, so it is safe at any time and any number of times. */
  async #download(): Promise<void> {
    if (!this.isOpen) return;
    const { status, etag, text } = await this.#request([200, 204, 404]);
    if (!this.isOpen) return;
    if (status === 200 && !this.#game.merge(text)) throw new Error('The record cannot be read.');
    if (status === 200 && !etag) throw new Error('The record has no ETag that this page may read.');
    this.#server = status === 200 ? { etag, text } : {};
    this.#stale = false;
  }

  /** If another tab or device has written meanwhile, the server refuses. */
  async #upload(closing = false): Promise<void> {
    if (!this.isOpen) return;
    const body = JSON.stringify(this.#game.save());
    if (body === this.#server!.text) return;
    // A page that is closing cannot wait for an answer, so it may replace the record that it is sending.
    const match = [this.#server!.etag, closing && this.#sending].filter(Boolean).join(', ');
    const headers = {
      'Content-Type': 'application/json',
      [match ? 'If-Match' : 'If-None-Match']: match || '*',
    };
    void etagOf(body).then((etag) => (this.#sending = etag));
    // The requests that outlive a page have 64 KiB between them, and one record may need it all.
    const { etag } = await this.#request([201, 204], { method: 'PUT', body, headers, keepalive: closing });
    this.#server = { etag, text: body };
  }

  async #request(
    expected: number[],
    options?: RequestInit,
  ): Promise<{ status: number; etag?: string; text: string }> {
    const answer = await fetch(this.#url, {
      cache: 'no-store',
      credentials: 'include',
      signal: AbortSignal.timeout(10_000),
      // When a sign-in has expired, another page may answer, through a redirect or with a 200.
      redirect: 'error',
      ...options,
    });
    if (!expected.includes(answer.status)) throw new Error(`The server answered ${answer.status}.`);
    // A proxy that compresses marks the ETag, and the server would not know it again.
    const etag = answer.headers.get('ETag')?.replace(/^W\/|-(gzip|br|zstd)(?="$)/g, '');
    return { status: answer.status, etag, text: await answer.text() };
  }
}

async function etagOf(text: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return `"${[...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, '0')).join('')}"`;
}

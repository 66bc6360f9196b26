import type { ShareDetail } from '../game/events.js';
import type { ViewState } from '../game/view-state.js';
import { shareText } from '../locales/share-text.js';
import type { Translator } from '../locales/translator.js';
import type { SessionController } from './session.js';
import { windowOf } from './window.js';

/** As data, for any place in an address. Dots alone would climb the path, so they get a space, which a seed sheds. */
const encoded = (seed: string): string =>
  `${new URLSearchParams({ s: seed.replace(/^\.\.?$/, '$& ') })}`.slice(2).replaceAll('+', '%20');

function linkTo({ settings: { shareUrl }, game, match, daily }: ViewState): string | null {
  const seed = match?.seed ?? game.seed;
  const { href, origin, pathname, search } = location;
  // The page's own address is of use only if it deals this game; and it may be private.
  if (!shareUrl && seed && new URLSearchParams(search).get('seed') === seed) return href;
  try {
    let link = daily && !daily.over ? origin + pathname : '';
    if (shareUrl && (seed || !shareUrl.includes('{seed}')))
      link = new URL(shareUrl.replaceAll('{seed}', encoded(seed ?? '')), document.baseURI).href;
    return /^https?:/.test(link) ? link : null;
  } catch {
    // A relative address, on a page that has none of its own.
    return null;
  }
}

export const shareDetail = (view: ViewState, words: Translator): ShareDetail => ({
  text: shareText(view, words),
  url: linkTo(view),
});

export const asOneText = ({ text, url }: ShareDetail): string => (url ? `${text}\n${url}` : text);

/** Offers a game to the host, then to the share sheet, then to the clipboard, and last shows the text to select. */
export class Sharing {
  readonly #host: Element;
  readonly #session: SessionController;
  #busy = false;

  constructor(host: Element, session: SessionController) {
    this.#host = host;
    this.#session = session;
  }

  share(words: Translator): void {
    if (this.#busy) return;
    this.#session.run(({ view }) => {
      const detail = shareDetail(view, words);
      this.#session.emit('clock-share', detail, () => {
        this.#busy = true;
        void this.#send(detail).finally(() => (this.#busy = false));
      });
    });
  }

  async #send(detail: ShareDetail): Promise<void> {
    const { navigator } = windowOf(this.#host);
    const { text, url } = detail;
    try {
      return await navigator.share(url ? { text, url } : { text });
    } catch (error) {
      // The player has closed the sheet, or another game on the page has it open.
      if (/^(Abort|InvalidState)Error$/.test((error as Error).name)) return;
    }
    try {
      await navigator.clipboard.writeText(asOneText(detail));
      this.#session.run(({ session }) => (session.notice = { about: 'copied' }));
    } catch {
      this.#session.run((series) => series.show('share'));
    }
  }
}

import type { ShareDetail } from '../game/events.js';
import { viewOf } from '../game/view-of.js';
import type { ViewState } from '../game/view-state.js';
import { shareText } from '../words/share-text.js';
import type { Translator } from '../words/translator.js';
import type { Runner } from '../game/runner.js';
import { dealsThisGame, linkTo } from './share-link.js';
import { windowOf } from './window.js';

export function shareDetail(view: ViewState, words: Translator): ShareDetail {
  const url = linkTo(view);
  const invites = url !== null && dealsThisGame(view, url);
  return { text: (words.match?.shareText ?? shareText)(view, words, invites), url };
}

export const asOneText = ({ text, url }: ShareDetail): string => (url ? `${text}\n${url}` : text);

/** Offers a game to the host, then to a phone's share sheet, then to the clipboard, and last shows the text to select. */
export class Sharing {
  readonly #host: Element;
  readonly #runner: Runner;
  #busy = false;

  constructor(host: Element, runner: Runner) {
    this.#host = host;
    this.#runner = runner;
  }

  share(words: Translator): void {
    if (this.#busy) return;
    this.#runner.run((model) => {
      const detail = shareDetail(viewOf(model), words);
      this.#runner.emit('clock-share', detail, () => {
        this.#busy = true;
        void this.#send(detail).finally(() => (this.#busy = false));
      });
    });
  }

  async #send(detail: ShareDetail): Promise<void> {
    const owner = windowOf(this.#host);
    const { navigator } = owner;
    // A share sheet's Copy may take the text alone, so the link is part of it.
    const text = asOneText(detail);
    try {
      // A desktop's share sheet has no Copy.
      if (!owner.matchMedia('(pointer: fine)').matches) return await navigator.share({ text });
    } catch (error) {
      // The player has closed the sheet, or another game on the page has it open.
      if (/^(Abort|InvalidState)Error$/.test((error as Error).name)) return;
    }
    try {
      await navigator.clipboard.writeText(text);
      this.#runner.run(({ session }) => session.ui.notify('copied'));
    } catch {
      this.#runner.run(({ session }) => session.show('share'));
    }
  }
}

// Take your days with you: a link to send, and a place to paste one. Nothing comes in until the player says so.
import { html, nothing, type TemplateResult } from 'lit';
import { arrivalOf, type Arrival, type Refusal } from './arrival.js';
import { linkWith } from './code.js';
import { spanInWords } from './dates.js';
import { recordForLink, recordToMerge } from '../../src/storage/days-link.js';
import { askToKeep, daily } from './days.js';
import { figures } from './figures.js';
import { inDigits, words } from './language.js';

/** One visit to that sheet. */
export class Move {
  readonly #draw: () => void;
  readonly #close: () => void;
  /** The player has opened a link with days, and so has none to send or paste. */
  readonly #byLink: boolean;
  /** That link's code, until the player has said yes or no. */
  #code?: string;
  #link = '';
  #copied = '';
  #pasted = '';
  #arrival?: Arrival | Refusal;
  #brought = '';

  constructor(draw: () => void, close: () => void, code?: string) {
    this.#draw = draw;
    this.#close = close;
    this.#byLink = code !== undefined;
    this.#code = code;
    void (code === undefined ? this.#makeLink() : this.#read(code));
  }

  get unanswered(): string | undefined {
    return typeof this.#arrival === 'string' ? undefined : this.#code;
  }

  get title(): string {
    return this.#byLink && typeof this.#arrival === 'object' && !this.#brought
      ? words.bringTitle
      : words.move;
  }

  render(): TemplateResult {
    const arrival = this.#arrival;
    const offered = typeof arrival === 'object' && !this.#brought;
    const outcome = this.#brought || (typeof arrival === 'string' ? words[arrival] : '');
    return html`<div class="prose">
      ${this.#byLink || this.#brought ? nothing : this.#fields()}
      <div role="status">
        ${offered ? this.#preview(arrival) : nothing}
        <p class=${this.#brought ? 'good' : 'bad'} .textContent=${outcome}></p>
      </div>
      ${offered || this.#brought ? this.#answers(offered ? arrival : undefined) : nothing}
    </div>`;
  }

  #fields(): TemplateResult {
    const select = ({ target }: Event): void => (target as HTMLInputElement).select();
    const paste = ({ target }: Event): void => void this.#read((target as HTMLInputElement).value.trim());
    // Closing the share sheet rejects.
    const send = (): void => void navigator.share({ url: this.#link }).catch(() => {});
    return html`<h3>${words.sendTitle}</h3>
      <p>${words.sendHow}</p>
      <input readonly dir="ltr" aria-label=${words.link} .value=${this.#link} @focus=${select} />
      <div class="buttons">
        <button type="button" class="gold" @click=${() => this.#copy()}>${words.copy}</button>
        ${'share' in navigator ? html`<button type="button" class="plain" @click=${send}>${words.send}</button>` : nothing}
        <p role="status" .textContent=${this.#copied}></p>
      </div>
      <h3><label for="pasted">${words.paste}</label></h3>
      <input
        id="pasted"
        dir="ltr"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        @input=${paste}
      />`;
  }

  #preview({ added, daysPlayed, dayStreak, turned, begun }: Arrival): TemplateResult {
    return html`${figures({ [words.newDays]: added.length, [words.daysPlayed]: daysPlayed, [words.dayStreak]: dayStreak })}
      <p .textContent=${added.length ? spanInWords(added[0], added.at(-1)!) : words.noNewDays}></p>
      <p .textContent=${turned ? words.todayComes(inDigits(turned)) : ''}></p>
      <p .textContent=${begun ? words.begunCome(inDigits(begun)) : ''}></p>`;
  }

  /** The main button stays as its words change, and so keeps the focus. */
  #answers(offered?: Arrival): TemplateResult {
    return html`<div class="buttons answers">
      <button
        type="button"
        class="gold"
        .textContent=${offered ? words.bring : words.done}
        @click=${() => (offered ? this.#bring(offered) : this.#close())}
      ></button>
      ${offered ? html`<button type="button" class="plain" @click=${() => this.#decline()}>${words.notNow}</button>` : nothing}
    </div>`;
  }

  /** Made ahead, because Safari lets a page copy only in the very moment of a tap. */
  async #makeLink(): Promise<void> {
    this.#link = await linkWith(recordForLink(daily.save()));
    this.#draw();
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#link);
      this.#copied = words.copied;
    } catch {
      this.#copied = words.copyByHand;
    }
    this.#draw();
  }

  async #read(text: string): Promise<void> {
    this.#pasted = text;
    const arrival = text || this.#byLink ? await arrivalOf(text) : undefined;
    if (this.#pasted !== text) return;
    this.#arrival = arrival;
    this.#draw();
    // On a small phone it is below the field.
    document.querySelector('.prose')?.lastElementChild!.scrollIntoView({ block: 'nearest' });
  }

  #decline(): void {
    this.#code = undefined;
    this.#close();
  }

  #bring({ record }: Arrival): void {
    this.#code = undefined;
    daily.merge(recordToMerge(record, daily.save()));
    askToKeep();
    this.#brought = daily.offers.others.some(({ action }) => action === 'unsaved')
      ? words.unsaved
      : words.brought;
    this.#draw();
  }
}

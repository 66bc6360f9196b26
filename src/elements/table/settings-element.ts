import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Variant } from '../../engine/variants.js';
import type { CommonSettings, Given, Mode, Theme } from '../../settings/schema.js';
import { attributeOf, type SettingStore } from '../../settings/store.js';

/** A symbol, so that it collides with no member of a host's or a subclass's. */
export const SETTINGS = Symbol();

/** The properties that a game and a match share. Each takes any form of its value, and reads back in one. */
export abstract class SettingsElement extends LitElement {
  protected abstract readonly [SETTINGS]: SettingStore<CommonSettings>;

  /** Any text up to 1,000 characters. A seed always deals the same cards. */
  @property()
  get seed(): string | null {
    return this[SETTINGS].values.seed;
  }
  set seed(value: Given<number>) {
    this[SETTINGS].set('seed', value);
  }

  /** Cards a second (0.1 to 60), the time a card (`500ms`), or `slow`, `normal`, `fast` or `instant`. */
  @property()
  get speed(): number {
    return this[SETTINGS].values.speed;
  }
  set speed(value: Given<number>) {
    this[SETTINGS].set('speed', value);
  }

  /** Bare: a stopwatch. A duration up to an hour: a countdown, read back in seconds. */
  @property()
  get timer(): boolean | number {
    return this[SETTINGS].values.timer;
  }
  set timer(value: Given<boolean | number>) {
    this[SETTINGS].set('timer', value);
  }

  /** How long place mode waits before it points out the pile, written as for `timer`; or `off`. Read back in seconds. */
  @property()
  get hint(): number | false {
    return this[SETTINGS].values.hint;
  }
  set hint(value: Given<boolean | number>) {
    this[SETTINGS].set('hint', value);
  }

  /** Starts playing once dealt. */
  @property()
  get autoplay(): boolean {
    return this[SETTINGS].values.autoplay;
  }
  set autoplay(value: Given<boolean>) {
    this[SETTINGS].set('autoplay', value);
  }

  /** `flip`: one tap turns the next card. `place`: the player takes each card to its pile. */
  @property()
  get mode(): Mode {
    return this[SETTINGS].values.mode;
  }
  set mode(value: Given<Mode>) {
    this[SETTINGS].set('mode', value);
  }

  /** `clock`, `sundial`, `travellers` or `watch`. */
  @property()
  get variant(): Variant {
    return this[SETTINGS].values.variant;
  }
  set variant(value: Given<Variant>) {
    this[SETTINGS].set('variant', value);
  }

  /** The name under which play is kept in `localStorage`. Bare: `default`. */
  @property()
  get persist(): string | false {
    return this[SETTINGS].values.persist;
  }
  set persist(value: Given<boolean>) {
    this[SETTINGS].set('persist', value);
  }

  /** `auto` follows the player's system, and `page` the inherited `color-scheme`; or `light` or `dark`. */
  @property()
  get theme(): Theme {
    return this[SETTINGS].values.theme;
  }
  set theme(value: Given<Theme>) {
    this[SETTINGS].set('theme', value);
  }

  /** Gives each suit a colour of its own. */
  @property({ attribute: 'four-color' })
  get fourColor(): boolean {
    return this[SETTINGS].values.fourColor;
  }
  set fourColor(value: Given<boolean>) {
    this[SETTINGS].set('fourColor', value);
  }

  /** Plays quiet sounds, once the player has touched the page. */
  @property()
  get sound(): boolean {
    return this[SETTINGS].values.sound;
  }
  set sound(value: Given<boolean>) {
    this[SETTINGS].set('sound', value);
  }

  /** Takes no taps, drags or keys, and shows no controls. Methods and `autoplay` work. */
  @property()
  get readonly(): boolean {
    return this[SETTINGS].values.readonly;
  }
  set readonly(value: Given<boolean>) {
    this[SETTINGS].set('readonly', value);
  }

  /** The address of your own card faces, with `{card}`, `{rank}` or `{suit}` in it. */
  @property({ attribute: 'card-faces' })
  get cardFaces(): string | null {
    return this[SETTINGS].values.cardFaces;
  }
  set cardFaces(value: Given) {
    this[SETTINGS].set('cardFaces', value);
  }

  /** The address to share. `{seed}` in it is replaced. */
  @property({ attribute: 'share-url' })
  get shareUrl(): string | null {
    return this[SETTINGS].values.shareUrl;
  }
  set shareUrl(value: Given) {
    this[SETTINGS].set('shareUrl', value);
  }

  /** @ignore Vue clears a property by setting it to 0 and removing an attribute that was never there. */
  override removeAttribute(attribute: string): void {
    super.removeAttribute(attribute);
    const name = Object.keys(this[SETTINGS].values).find(
      (name) => name === attribute || attributeOf(name) === attribute,
    );
    if (name) Object.assign(this, { [name]: null });
  }
}

import { BoardView } from './elements/board/board.js';
import { ControlsView } from './elements/controls/controls.js';
import { define, defineViews } from './elements/define.js';
import { MessageView } from './elements/message/message.js';
import { PanelView } from './elements/panel/panel.js';
import { ResultView } from './elements/result/result.js';
import { ClockSolitaire } from './elements/solitaire/clock-solitaire.js';
import { StatusView } from './elements/status/status.js';
import type { GameEvents } from './game/events.js';

defineViews({
  board: BoardView,
  result: ResultView,
  status: StatusView,
  message: MessageView,
  controls: ControlsView,
  panel: PanelView,
});
define('clock-solitaire', ClockSolitaire);

export { ClockSolitaire };
export type { Flip, Seed, Suit, Variant } from './engine/index.js';
export type { Action } from './game/buttons.js';
export type {
  DealDetail,
  EndDetail,
  ErrorDetail,
  GameEvents,
  GameSnapshot,
  Outcome,
  PileSnapshot,
  ShareDetail,
  Status,
} from './game/events.js';
export type { Phrase } from './locales/en-game.js';
export type { Offer, Offers } from './words/offer-words.js';
export { registerLocale, type Words } from './words/registry.js';
export type { Layout, Mode, Theme } from './settings/schema.js';
export type { SavedRecord } from './storage/format.js';
export type { Stats } from './storage/history.js';

export type ClockEventMap = { [Type in keyof GameEvents]: CustomEvent<GameEvents[Type]> };

declare global {
  interface HTMLElementTagNameMap {
    'clock-solitaire': ClockSolitaire;
  }
  // The events bubble, so elements, the document and the window all hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends ClockEventMap {}
}

import { boardStyles } from '../board/board.styles.js';
import { cardStyles } from '../board/card.styles.js';
import { pileStyles } from '../board/pile.styles.js';
import { controlsStyles } from '../controls/controls.styles.js';
import { messageStyles } from '../message/message.styles.js';
import { panelStyles } from '../panel/panel.styles.js';
import { resultStyles } from '../result/result.styles.js';
import { statusStyles } from '../status/status.styles.js';
import { tableStyles } from './table.styles.js';
import { themeStyles } from './theme.styles.js';

/** The views share the element's shadow root, so no two of them use one class name. */
export const styles = [
  themeStyles,
  controlsStyles,
  tableStyles,
  boardStyles,
  cardStyles,
  pileStyles,
  resultStyles,
  statusStyles,
  messageStyles,
  panelStyles,
];

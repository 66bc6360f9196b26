import { boardStyles } from '../board/board.styles.js';
import { cardStyles } from '../board/card.styles.js';
import { pileStyles } from '../board/pile.styles.js';
import { controlsStyles } from '../controls/controls.styles.js';
import { messageStyles } from '../message/message.styles.js';
import { panelStyles } from '../panel/panel.styles.js';
import { resultStyles } from '../result/result.styles.js';
import { scoped } from '../scoped.js';
import { statusStyles } from '../status/status.styles.js';
import { tableStyles } from './table.styles.js';
import { themeStyles } from './theme.styles.js';

/** The views share the element's shadow root. The theme, the buttons and the layout are common to them. */
export const styles = [
  themeStyles,
  controlsStyles,
  tableStyles,
  scoped('board', boardStyles, cardStyles, pileStyles),
  scoped('result', resultStyles),
  scoped('status', statusStyles),
  scoped('message', messageStyles),
  scoped('panel', panelStyles),
];

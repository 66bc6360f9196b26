import { define, defineViews } from '../elements/define.js';
import { BannerView } from '../elements/match/banner.js';
import { ClockSolitaireMatch } from '../elements/match/clock-solitaire-match.js';
import { MatchBoardView } from '../elements/match/match-board.js';
import { ScoreboardView } from '../elements/scoreboard/scoreboard.js';
import type { MatchEvents } from '../game/events.js';
import '../index.js';

defineViews({ banner: BannerView, 'match-board': MatchBoardView, scoreboard: ScoreboardView });
define('clock-solitaire-match', ClockSolitaireMatch);

export { ClockSolitaireMatch };
export type { MatchEvents, Turn } from '../game/events.js';
export { rank, type Standing, type TurnResult } from '../game/standings.js';

export type MatchEventMap = { [Type in keyof MatchEvents]: CustomEvent<MatchEvents[Type]> };

declare global {
  interface HTMLElementTagNameMap {
    'clock-solitaire-match': ClockSolitaireMatch;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends MatchEventMap {}
}

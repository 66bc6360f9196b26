import { property } from 'lit/decorators.js';
import type { Seed } from '../../engine/seed.js';
import type { Turn } from '../../game/events.js';
import { Match } from '../../game/match.js';
import type { Standing } from '../../game/standings.js';
import { enMatch } from '../../locales/en-match.js';
import { MATCH_SCHEMA } from '../../settings/match-schema.js';
import type { Given } from '../../settings/schema.js';
import { SettingStore } from '../../settings/store.js';
import { scoreboardStyles } from '../scoreboard/scoreboard.styles.js';
import { SESSION } from '../table/settings-element.js';
import { MOVES, TableElement, type OwnMoves } from '../table/table-element.js';
import { styles } from '../table/styles.js';
import { matchStyles } from './match.styles.js';

/**
 * A match of Clock Solitaire for two to eight players on one device.
 * It also has the events, slots, parts and custom properties of `<clock-solitaire>`.
 *
 * @tagname clock-solitaire-match
 *
 * @fires {CustomEvent<Turn>} clock-turn - A turn begins; its game's events follow.
 * @fires {CustomEvent} clock-match-end - The last turn has ended.
 *
 * @csspart banner - Whose turn it is, or who won.
 * @csspart scoreboard - The table of results.
 */
export class ClockSolitaireMatch extends TableElement<Match> {
  /** @ignore */
  static override styles = [...styles, scoreboardStyles, matchStyles];

  constructor() {
    super(
      (surroundings, language) =>
        new Match(new SettingStore(MATCH_SCHEMA), surroundings, (n) =>
          language.words.say('playerName', { n }),
        ),
      enMatch,
    );
  }

  /** A count from 2 to 8, or that many names between commas or semicolons. */
  @property()
  get players(): number | string {
    return this[SESSION].values.players;
  }
  set players(value: Given<number | readonly string[]>) {
    this[SESSION].set('players', value);
  }

  /** From 1 to 99. */
  @property()
  get rounds(): number {
    return this[SESSION].values.rounds;
  }
  set rounds(value: Given<number>) {
    this[SESSION].set('rounds', value);
  }

  /** Whose game is on the table. */
  get turn(): Turn {
    return this[SESSION].sync().turn;
  }

  /** The players by the turns that have ended, best first. */
  get standings(): Standing[] {
    return this[SESSION].sync().standings;
  }

  /** Begins another match: that of `seed`, or a random one. */
  newMatch(seed?: Seed | null): void {
    this[SESSION].dealAnother(seed);
  }

  /** A player's Autoplay and Finish are for their own turn, where the methods are for the match. */
  protected [MOVES](): OwnMoves {
    const session = this[SESSION];
    return {
      flip: () => session.run((match) => match.flip()),
      place: (pile) => session.run((match) => match.place(pile)),
      play: () => session.run((match) => match.playTurn()),
      finish: () => session.run((match) => match.finishTurn()),
      next: () => session.run((match) => match.nextTurn()),
      newGame: () => this.newMatch(),
    };
  }
}

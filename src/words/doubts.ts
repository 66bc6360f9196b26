// What is probably a slip in a host's texts.
import { en, enOptional, type Phrase } from '../locales/en-game.js';
import type { Words } from './registry.js';

/** Commas, as Latin, Arabic and East Asian keyboards type them. */
export const COMMA = /[,،，、]/;

type GameKey = keyof typeof en | keyof typeof enOptional;

/**
 * The placeholders that the game's English does not show. The match's are all here, so that a page without a
 * match can check a whole translation, and still not carry the match's texts.
 */
const PLACEHOLDERS: Record<Exclude<keyof Words, GameKey>, string> & Partial<Record<GameKey, string>> = {
  whyLoop: '{hours}',
  whySelf: '{hours}',
  whyNeeds: '{pile}{card}{other}{rank}',
  whyAlso: '{pile}{card}{other}{rank}',
  whyFirst: '{pile}{card}',
  whyNext: '{pile}{card}',
  whyOthers: '{loops}',
  whyBottom: '',

  rematch: '',
  scoreboard: '',
  player: '',
  winsColumn: '',
  cardsColumn: '',
  roundsColumn: '',
  level: '',
  playTurn: '',
  newMatch: '',
  confirmNewMatch: '',
  confirmRematch: '',
  notYet: '',
  promptName: '',
  stakeOpens: '',
  stakeWin: '',
  winToLead: '',
  inLead: '',
  drumRoll: '',
  winsFirst: '',
  helpMatch: '',

  playerName: '{n}',
  roundColumn: '{n}',
  byWins: '{n}',
  byCards: '{n}',
  byCardsAlone: '{n}',
  place: '{n}',
  nameOf: '{n}',
  nameLimit: '{n}',
  stakeCards: '{n}',
  toLead: '{n}',
  winCount: '{n}',
  cardCount: '{n}',
  morePlayers: '{n}',
  round: '{n}{rounds}',
  roundsShown: '{n}{range}',
  namesake: '{n}{name}',
  byTieBreak: '{n}{name}',

  turn: '{name}',
  nextTurn: '{name}',
  winner: '{name}',
  winners: '{name}',
  stakeFar: '{name}',
  setsScore: '{name}',
  takesLead: '{name}',
  keepsLead: '{name}',
  turnWon: '{name}',
  turnClose: '{name}',
  turnOver: '{name}',
  leader: '{name}',
  leaders: '{name}',
  passTo: '{name}',
  lastTurn: '{name}{score}',
};

const formsOf = (phrase: Phrase): string =>
  typeof phrase === 'string' ? phrase : `${Object.values(phrase)}`;

/** The end of a sentence about a text, if something is wrong with it. */
export function doubtAbout(key: string, phrase: Phrase): string | undefined {
  const known: Record<string, Phrase> = { ...en, ...enOptional, ...PLACEHOLDERS };
  if (!Object.hasOwn(known, key)) return 'is not one that the game has';
  const [text, model] = [phrase, known[key]].map(formsOf);
  const unknown = text.match(/\{.*?\}/g)?.find((placeholder) => !model.includes(placeholder));
  if (unknown) return `has no placeholder ${unknown}`;
  const items = /^\w+,\w/.test(model) && model.split(COMMA).length;
  if (items && items !== text.split(COMMA).length) return `needs ${items} items between commas`;
}

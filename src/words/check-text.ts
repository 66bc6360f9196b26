// Finds slips in a host's texts.
import { en, enOptional, type Phrase } from '../locales/en-game.js';
import type { Texts } from './texts.js';

/** Commas, as Latin, Arabic and East Asian keyboards type them. */
export const COMMA = /[,،，、]/;

type GameKey = keyof typeof en | keyof typeof enOptional;

/**
 * The placeholders that the game's English does not show. The keys of the match and of embed.html are all
 * here, so that any page can check a whole translation, and still not carry their texts.
 */
const PLACEHOLDERS: Record<Exclude<keyof Texts, GameKey>, string> & Partial<Record<GameKey, string>> = {
  whyLoop: '{hours}',
  whySelf: '{hours}',
  whyNeeds: '{pile}{card}{other}{rank}',
  whyAlso: '{pile}{card}{other}{rank}',

  dayAhead: '',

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
  byTieBreak: '{n}{name}{other}',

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

/** A corner has room for two letters, or a Roman numeral. Accents take none. */
function runsOverSuit(index: string): boolean {
  const letters = index.trim().replace(/\p{M}|\p{Default_Ignorable_Code_Point}/gu, '');
  return [...letters].length > 2 && !/^[IVX]{3,4}$/.test(letters);
}

/** The end of a sentence about a text, if something is wrong with it. */
export function faultOfText(key: string, phrase: Phrase): string | undefined {
  const known: Record<string, Phrase> = { ...en, ...enOptional, ...PLACEHOLDERS };
  if (!Object.hasOwn(known, key)) return 'is not one that the game has';
  const [text, model] = [phrase, known[key]].map(formsOf);
  const unknown = text.match(/\{.*?\}/g)?.find((placeholder) => !model.includes(placeholder));
  if (unknown) return `has no placeholder ${unknown}`;
  const isList = /^[\w ]+,\w/.test(model);
  const items = model.split(COMMA).length;
  if (isList && items !== text.split(COMMA).length) return `needs ${items} items between commas`;
  const tooLong = key === 'indices' && text.split(COMMA).find(runsOverSuit);
  if (tooLong)
    return `has "${tooLong.trim()}", which is too long for a card’s corner. Use card-faces for that`;
}

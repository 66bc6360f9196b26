/** A text, or its plural forms, chosen by `{n}`. `{name}` marks a place for a value. */
export type Phrase = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export const en = {
  title: 'Clock Solitaire',
  /** `ltr` or `rtl`. */
  direction: 'ltr',

  /** What the cards print, Ace to King, between commas. Their letters are also the keys. */
  indices: 'A,2,3,4,5,6,7,8,9,10,J,Q,K',
  /** As spoken, Ace to King, between commas. */
  ranks: 'Ace,2,3,4,5,6,7,8,9,10,Jack,Queen,King',
  suits: 'clubs,diamonds,hearts,spades',
  card: '{rank} of {suit}',
  hour: '{n} o’clock',
  pile: 'Pile {n}',
  kingsPile: 'Kings’ pile',
  pileState: '{pile}: {n} face down',
  pileTop: '{state}, showing {card}',
  cardsRevealed: '{n} of 52 cards',
  kingsFound: '{n} of 4 Kings',
  time: 'Time',
  timeLeft: 'Time left',
  penalty: '−{n} s',
  seed: 'Deal {seed}',

  promptReady: 'Tap the cards to turn the first one.',
  promptFlip: 'Turn them all before the fourth King.',
  promptLastKing: 'One King left. Keep going!',
  promptAutoplay: 'Playing by itself. Tap to pause.',
  promptPaused: 'Paused. Tap to go on.',
  promptStart: 'Tap the Kings’ pile to start.',
  promptPlace: 'Tap the pile that this card belongs on.',
  promptHint: '{card} goes here: {pile}.',
  promptChoose: 'Second chance! Pick a pile to swap the King with.',
  turned: '{card}. {pile}.',
  wrongPile: 'Wrong pile.',
  lastSeconds: 'Ten seconds left.',

  won: 'You won!',
  lost: 'The fourth King came early.',
  close: 'So close!',
  timeout: 'Time’s up.',
  mistakes: { one: '{n} mistake', other: '{n} mistakes' },
  why: 'Why?',
  whyLabel: 'Why was it lost?',
  /** These two may use `{hours}`, the piles of the loop. */
  whyLoop: 'Each waits for the next.',
  whySelf: 'That card is stuck under its own pile.',
  replay: 'Replay',

  flip: 'Flip',
  play: 'Autoplay',
  pause: 'Pause',
  resume: 'Resume',
  undo: 'Undo',
  finish: 'Finish',
  restart: 'Restart',
  new: 'New game',
  speed: 'Speed',
  sound: 'Sound',
  share: 'Share',
  stats: 'Statistics',
  help: 'How to play',
  dismiss: 'Close',
  copied: 'Copied',
  copy: 'Copy this text to share it.',

  helpRules:
    'Each card belongs to an hour: Ace is 1, Jack 11, Queen 12, and the Kings have their own pile. A turned card goes to its pile, and the next card comes from there.',
  helpGoal:
    'Turn all 52 before the fourth King ends the game. A pile’s edge shows how many are still face down.',
  helpPlace: 'Tap the card’s pile, or drag the card there.',
  helpCountdown: 'A wrong pile costs two seconds.',
  helpWatch:
    'If the fourth King comes early, you get a second chance: swap him with the bottom card of a pile.',

  played: 'Played',
  wins: 'Won',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestTime: 'Best time',
  chart:
    'The bars show how many cards you turned, and the line what to expect. Your average is {n}. The usual one is {mean}.',
  reset: 'Reset',
  confirmReset: 'Erase the statistics?',
  erase: 'Erase',
  cancel: 'Keep them',
} satisfies Record<string, Phrase>;

/** A language may leave these out. */
export const enOptional = {
  youLost: 'You lost',
  odds: 'Only one deal in 13 can be won, and this is it!',
  helpOdds: 'One deal in 13 can be won.',
  nextDeal: 'Next deal at {time}',
  newDay: 'It’s a new day, with a new deal.',
  chance: 'Chance of winning: {chance}',
  chanceIn: '{kings} in {cards}',
  further: 'Further than {n}% of deals.',
  whyFirst: 'Under {pile} lies {card}',
  whyNext: ', under {pile} {card}',
  whyNever: 'So this deal could never be won.',
  /** The `{card}` of Why?, Ace to King, between commas. */
  anyRanks: 'an Ace,a 2,a 3,a 4,a 5,a 6,a 7,an 8,a 9,a 10,a Jack,a Queen,a King',

  again: 'Play again',
  today: 'Today’s deal',
  pick: 'Pick a pile',
  more: 'More',
  slower: 'Slower',
  faster: 'Faster',
  confirmLeave: 'Give up the game on the table?',
  keepPlaying: 'Keep playing',

  runOfDays: { one: '{n} day in a row', other: '{n} days in a row' },
  stillCounts: 'A new day has come, but this game still counts.',
  unfinished: 'You can still finish yesterday’s game.',
  yesterday: 'Yesterday',
  practice: 'Practice',
  daysPlayed: 'Days played',
  dayStreak: 'Days in a row',
  bestDayStreak: 'Most in a row',
  bestDay: 'Most cards',
  noGames: 'Finish a game, and your scores will be here.',
  pickForKing: 'Pick a pile for the King',
  swapWith: 'Swap with {pile}?',
  promptPicked: 'Press Swap, or pick another pile.',
  swap: 'Swap',
  hint: 'Hint',
  tapPile: 'Tap this card’s pile',
  oneMoment: 'One moment…',
  noMore: 'No more to turn',
  notNow: 'Not just now',
  confirmFinish: 'Turn all the cards now, and end this game?',
  helpRows:
    'Each card has its own pile, from Ace to Queen, and the Kings have theirs at the side. A turned card goes to its pile, and the next card comes from there.',
  helpKeys: 'With a keyboard, type the card’s number or letter, or use the arrow keys and Enter.',
  helpDaily: 'Everyone gets the same cards each day. Finish the game, won or lost, to add a day to your run.',

  unsaved: 'Not saved',
  damaged: 'Nothing is being saved: the stored data cannot be read.',
  refused: 'Nothing is being saved: the browser’s storage is full or blocked.',

  shareInvite: 'Play the same cards: {deal}',
  shareWatch: 'Watch',
  sharePlace: 'Place mode',
  shareRace: 'Countdown {time}',
} satisfies Record<string, Phrase>;

/** A text, or its plural forms, chosen by `{n}`. `{name}` marks a place for a value. */
export type Phrase = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export const en = {
  /** The game’s name: spoken for the board, and the first line of a shared result. */
  title: 'Clock Solitaire',
  /** The direction of writing: `ltr` or `rtl`. */
  direction: 'ltr',

  /** What the cards print, Ace to King, between commas. Their letters are also the keys. */
  indices: 'A,2,3,4,5,6,7,8,9,10,J,Q,K',
  /** The ranks as they are spoken, Ace to King, between commas. */
  ranks: 'Ace,2,3,4,5,6,7,8,9,10,Jack,Queen,King',
  /** Clubs, diamonds, hearts and spades, in that order, between commas. */
  suits: 'clubs,diamonds,hearts,spades',
  /** A card’s name. `{rank}` is one of `ranks`, and `{suit}` one of `suits`. */
  card: '{rank} of {suit}',
  /** A pile’s name on the dial. `{n}` is from 1 to 12. */
  hour: '{n} o’clock',
  /** A pile’s name in Travellers, which has no dial. `{n}` is from 1 to 12. */
  pile: 'Pile {n}',
  /** The name of the thirteenth pile. */
  kingsPile: 'Kings’ pile',
  /** Spoken for a pile. `{pile}` is its name, as in “3 o’clock”, and `{n}` counts cards. */
  pileState: '{pile}: {n} face down',
  /** Spoken for a pile with a card face up. `{state}` is the text of `pileState`, and `{card}` a card’s name. */
  pileTop: '{state}, showing {card}',
  /** The score, beside the board and in a result. `{n}` cards have been turned. */
  cardsRevealed: '{n} of 52 cards',
  /** Beside the score. `{n}` Kings have been turned. */
  kingsFound: '{n} of 4 Kings',
  /** Before the time that a game has taken, as in “Time 1:05”. */
  time: 'Time',
  /** Spoken before a countdown’s time. */
  timeLeft: 'Time left',
  /** In the board’s corner: a wrong pile has cost `{n}` seconds. */
  penalty: '−{n} s',
  /** The name of a deal, under the score and in a shared result. `{seed}` is its seed. */
  seed: 'Deal {seed}',

  /** Beside the board, before the first card. */
  promptReady: 'Tap the cards to turn the first one.',
  /** Beside the board, during a game. */
  promptFlip: 'Turn them all before the fourth King.',
  /** Beside the board, once three Kings are up. */
  promptLastKing: 'One King left. Keep going!',
  /** Beside the board, during autoplay. */
  promptAutoplay: 'Playing by itself. Tap to pause.',
  /** Beside the board, during a pause. */
  promptPaused: 'Paused. Tap to go on.',
  /** Beside the board, before the first card in place mode. */
  promptStart: 'Tap the Kings’ pile to start.',
  /** Beside the board, with a card in hand in place mode. */
  promptPlace: 'Tap the pile that this card belongs on.',
  /** Place mode’s hint. `{card}` is a card’s name, and `{pile}` a pile’s, as in “3 o’clock”. */
  promptHint: '{card} goes here: {pile}.',
  /** Beside the board, at Watch’s second chance. */
  promptChoose: 'Second chance! Pick a pile to swap the King with.',
  /** Spoken after a flip. `{card}` is the card’s name, and `{pile}` that of its pile, as in “3 o’clock”. */
  turned: '{card}. {pile}.',
  /** In the board’s corner, after a mistake in place mode. */
  wrongPile: 'Wrong pile.',
  /** Spoken near the end of a countdown. */
  lastSeconds: 'Ten seconds left.',

  /** The headline of a win, on the dial. */
  won: 'You won!',
  /** On the dial after a loss: that the game is over, and why. It has two short lines. */
  lost: 'The fourth King ended the game.',
  /** Praise for a loss with four cards or fewer left. The word for closing a panel is `dismiss`. */
  close: 'So close!',
  /** On the dial, when a countdown has run out. */
  timeout: 'Time’s up.',
  /** In a result, and in the board’s corner: `{n}` wrong piles were picked. */
  mistakes: { one: '{n} mistake', other: '{n} mistakes' },
  /** The button that explains a loss. */
  why: 'Why?',
  /** That button’s tooltip and spoken name. */
  whyLabel: 'Why was it lost?',
  /** In Why?, after the piles of a loop. It may use `{hours}`, their numerals, as in “2, 9 and 6”. */
  whyLoop: 'Each waits for the next.',
  /** In Why?, for a pile that holds its own card. It may use `{hours}`, that pile’s numeral. */
  whySelf: 'That card is stuck under its own pile.',
  /** The button and the slider that go back through an ended game. Nothing plays by itself. */
  replay: 'Look back',

  /** The button that turns a card. */
  flip: 'Flip',
  /** The button that starts autoplay. */
  play: 'Autoplay',
  /** The button that pauses. */
  pause: 'Pause',
  /** The button that ends a pause. */
  resume: 'Resume',
  /** The button that takes back a card. */
  undo: 'Undo',
  /** The button that turns all the remaining cards. */
  finish: 'Finish',
  /** The button that begins the same deal again. */
  restart: 'Restart',
  /** The button that deals other cards. */
  new: 'New game',
  /** At the head of More, before autoplay’s speed, as in “Speed 2×”. */
  speed: 'Speed',
  /** The button that switches the sound on and off. */
  sound: 'Sound',
  /** The button that shares a result. */
  share: 'Share',
  /** The button and the title of the statistics. */
  stats: 'Statistics',
  /** The button and the title of the rules. */
  help: 'How to play',
  /** The tooltip and spoken name of the button that closes a panel. */
  dismiss: 'Close',
  /** In the board’s corner, when Share has copied the result. */
  copied: 'Copied',
  /** The title of the panel that Share opens where it cannot copy. */
  copy: 'Copy this text to share it.',

  /** In How to play: how the cards move on a dial. */
  helpRules:
    'Each card belongs to an hour: Ace is 1, Jack 11, Queen 12, and the Kings have their own pile. A turned card goes to its pile, and the next card comes from there.',
  /** In How to play: how to win. */
  helpGoal:
    'Turn all 52 before the fourth King ends the game. A pile’s edge shows how many are still face down.',
  /** In How to play, in place mode. */
  helpPlace: 'Tap the card’s pile, or drag the card there.',
  /** In How to play, in place mode with a countdown. */
  helpCountdown: 'A wrong pile costs two seconds.',
  /** In How to play, in Watch. */
  helpWatch:
    'If the fourth King comes early, you get a second chance: swap him with the bottom card of a pile.',

  /** In the statistics: the number of games played. */
  played: 'Played',
  /** In the statistics: the number of games won. Also spoken for a won turn on a scoreboard. */
  wins: 'Won',
  /** In the statistics: the latest wins in a row. */
  streak: 'Streak',
  /** In the statistics: the most wins in a row. */
  bestStreak: 'Best streak',
  /** In the statistics: the quickest win in place mode. */
  bestTime: 'Best time',
  /** Under the statistics’ chart. `{n}` is the player’s average of cards turned, and `{mean}` the expected one. */
  chart:
    'The bars show how many cards you turned, and the line what to expect. Your average is {n}. The usual one is {mean}.',
  /** The button that asks to erase the statistics. */
  reset: 'Reset',
  /** The question that Reset asks. */
  confirmReset: 'Erase the statistics?',
  /** The answer Yes to that question. It also erases stored data that cannot be read. */
  erase: 'Erase',
  /** The answer No to that question. */
  cancel: 'Keep them',
} satisfies Record<string, Phrase>;

/** New texts go here: the type `Words` does not require these, so a host's translation still compiles. */
export const enOptional = {
  /** What stands between two sentences, and between a label and its value. Empty in Japanese or Chinese. */
  space: ' ',
  /** What stands between short facts in a row, as in “43 of 52 cards · 1:05”. */
  separator: ' · ',
  /** Spoken at a loss, and shown while the player looks back through one. */
  youLost: 'You lost',
  /** In the board’s corner, as the next deal begins. `{result}` is the text of `won` or `cardsRevealed`. */
  lastGame: 'Last game:\n{result}',
  /** Beside the board, after a win. */
  odds: 'Only one deal in 13 can be won, and this is it!',
  /** In How to play: the chance of a win. */
  helpOdds: 'One deal in 13 can be won.',
  /** On the dial, after today’s game. `{time}` is a time of day. */
  nextDeal: 'Next deal at {time}',
  /** Beside the board, when midnight has brought another deal. */
  newDay: 'It’s a new day, with a new deal.',
  /** Beside the board, during a game. `{chance}` is the text of `chanceIn`. */
  chance: 'Chance of winning: {chance}',
  /** A chance, as in “1 in 10”: `{kings}` Kings are left among `{cards}` cards. */
  chanceIn: '{kings} in {cards}',
  /** Beside the board, after a loss. `{n}` is a percentage. */
  further: 'Further than {n}% of deals.',
  /**
   * The first sentence of Why?. `{pile}` and `{other}` are bare numerals, as in “3”. The card that is
   * needed is `{rank}`, one of `ranks`, or `{card}`, one of `anyRanks`: use either.
   */
  whyNeeds: 'Pile {pile} needs {card} that is at the bottom of pile {other}.',
  /** In Why?, for each further pile of the loop. It has the placeholders of `whyNeeds`. */
  whyAlso: 'Pile {pile} needs {card} from under pile {other}.',
  /** The last sentence of Why?. */
  whyNever: 'So this deal could never be won.',
  /** The `{card}` of Why?, Ace to King, between commas. */
  anyRanks: 'an Ace,a 2,a 3,a 4,a 5,a 6,a 7,an 8,a 9,a 10,a Jack,a Queen,a King',

  /** The button that deals other cards after a result. */
  again: 'Play again',
  /** The button that goes to today’s deal. */
  today: 'Today’s deal',
  /** The main button, while the player has to choose a pile. */
  pick: 'Pick a pile',
  /** The button and the title of the panel that holds the other buttons. */
  more: 'More',
  /** The button that slows autoplay. */
  slower: 'Slower',
  /** The button that speeds autoplay up. */
  faster: 'Faster',
  /** What New game and Restart ask during a game. */
  confirmLeave: 'Give up the game on the table?',
  /** The answer No to that question, and to Finish’s. */
  keepPlaying: 'Keep playing',

  /** In a daily game’s result: the player has finished `{n}` days running. */
  runOfDays: { one: '{n} day in a row', other: '{n} days in a row' },
  /** Beside the board, when midnight passes during a daily game. */
  stillCounts: 'A new day has come, but this game still counts.',
  /** Beside the board, when yesterday’s game was left half played. */
  unfinished: 'You can still finish yesterday’s game.',
  /** The button that goes back to that game. */
  yesterday: 'Yesterday',
  /** The button that deals a game beside the day’s own, and the name of such a deal. */
  practice: 'Practice',
  /** In the statistics: the number of days that have a score. */
  daysPlayed: 'Days played',
  /** In the statistics: the latest days in a row. */
  dayStreak: 'Days in a row',
  /** In the statistics: the most days in a row. */
  bestDayStreak: 'Most in a row',
  /** In the statistics: the best score of any day. */
  bestDay: 'Most cards',
  /** In place of the statistics, before the first game has ended. */
  noGames: 'Finish a game, and your scores will be here.',
  /** In the board’s corner, at Watch’s second chance. */
  pickForKing: 'Pick a pile for the King',
  /** In the board’s corner, once a pile is picked for the King. `{pile}` is its name, as in “3 o’clock”. */
  swapWith: 'Swap with {pile}?',
  /** Beside the board, after `swapWith`. */
  promptPicked: 'Press Swap, or pick another pile.',
  /** The button that confirms that pick. */
  swap: 'Swap',
  /** In place of Resume, where only the stopwatch will run again, and not autoplay. */
  resumeTimer: 'Resume timer',
  /** The button that points out a card’s pile in place mode. */
  hint: 'Hint',
  /** In the board’s corner, for a tap that missed the piles in place mode. */
  tapPile: 'Tap this card’s pile',
  /** In the board’s corner, for a tap while an ending is being shown. */
  oneMoment: 'One moment…',
  /** In the board’s corner, for a tap after the game has ended. */
  noMore: 'No more to turn',
  /** In the board’s corner, for any other tap that cannot act. */
  notNow: 'Not just now',
  /** In the board’s corner, and spoken: Undo has no card left to take back. */
  atStart: 'Back at the start',
  /** After the speed, when Slower can go no further. */
  slowest: 'The slowest',
  /** After the speed, when Faster can go no further. */
  fastest: 'The fastest',
  /** What Finish asks. */
  confirmFinish: 'Turn all the cards now, and end this game?',
  /** In How to play: how the cards move in Travellers. */
  helpRows:
    'Each card has its own pile, from Ace to Queen, and the Kings have theirs at the side. A turned card goes to its pile, and the next card comes from there.',
  /** In How to play, and spoken before the first card: the keys of place mode. */
  helpKeys:
    'With a keyboard, Tab to the piles and press Enter to start. Then type each card’s number or letter, or use the arrow keys and Enter.',
  /** What ends a spoken sentence, where several short facts are said in a row. */
  stop: '.',
  /** Spoken after `title`, to someone who reads down the page. */
  about: 'A card game: turn all 52 cards before the fourth King.',
  /** Spoken at a pause, before the counts. */
  paused: 'Paused.',
  /** Spoken after Watch’s swap. `{pile}` is a pile’s name, as in “3 o’clock”. */
  swapped: 'Swapped with {pile}.',
  /** Spoken before a game with a countdown of `{n}` seconds. */
  timeAllowed: { one: 'You have {n} second.', other: 'You have {n} seconds.' },
  /** Spoken during a countdown. */
  secondsLeft: { one: '{n} second left.', other: '{n} seconds left.' },
  /** Spoken after `wrongPile`, during a countdown. */
  timeLost: 'Two seconds lost.',
  /** In How to play, and spoken before the first card: the keys of flip mode. */
  helpKeysFlip: 'With a keyboard, Enter or Space turns a card.',
  /** In How to play, and spoken at Watch’s second chance: its keys. */
  helpKeysWatch: 'The arrow keys pick a pile, and Enter swaps.',
  /** In How to play, for a daily game that can add to the run of days. */
  helpDaily: 'Everyone gets the same cards each day. Finish the game, won or lost, to add a day to your run.',

  /** The name of the warning button that shows when progress cannot be stored, and of its panel. */
  unsaved: 'Not saved',
  /** In that panel and beside the board, when what is stored cannot be read. */
  damaged: 'Nothing is being saved: the stored data cannot be read.',
  /** In that panel and beside the board, when the browser will not store. */
  refused: 'Nothing is being saved: the browser’s storage is full or blocked.',
  /** In that panel and beside the board, when a later release has stored something. */
  newer: 'Nothing is being saved: this page is out of date. Reload it.',
  /** After `confirmReset`, where there are days to erase. */
  daysGoToo: 'The days that you played and your days in a row go too.',

  /** The last line of a shared result that has a link. `{deal}` names the deal and its rules. */
  shareInvite: 'Play the same cards: {deal}',
  /** In a shared result: the name of the variant with a second chance. */
  shareWatch: 'Watch',
  /** In a shared result: the player placed the cards by hand. */
  sharePlace: 'Place mode',
  /** In a shared result: the game had a countdown. `{time}` is its length, as in “1:00”. */
  shareRace: 'Countdown {time}',
} satisfies Record<string, Phrase>;

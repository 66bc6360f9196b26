// Draws the newspaper's 52 faces, each 50 by 70. The demo's build writes them to files.

const PAPER = '#fffcf2';
const RANKS = 'A23456789TJQK';

/** Cut from circles and straight lines, about 24 across. */
const SUITS: Record<string, [ink: string, shape: string]> = {
  C: [
    '#1b1a17',
    'M0-12a5.6 5.6 0 0 1 4.6 8.8A5.6 5.6 0 1 1 1.4 4L4 12h-8l2.6-8a5.6 5.6 0 1 1-3.2-7.2A5.6 5.6 0 0 1 0-12z',
  ],
  D: ['#b5261a', 'M0-12.5 10 0 0 12.5-10 0z'],
  H: ['#b5261a', 'M0 11.5-10 0A6.6 6.6 0 0 1 0-8.4 6.6 6.6 0 0 1 10 0z'],
  S: ['#1b1a17', 'M0-12.5 9.5-2A5.5 5.5 0 0 1 1.6 5.4L4 12h-8l2.4-6.6A5.5 5.5 0 0 1-9.5-2z'],
};

/** A Jack's cap, a Queen's tiara and a King's crown. */
const HATS: Record<string, string> = {
  J: 'M-11 0q0-9 10-9 3-3 12-3-2 4-6 6 5 2 6 6z',
  Q: 'M-9 0l-3-8 7 3 5-7 5 7 7-3-3 8z',
  K: 'M-11 0v-11l5.5 5L0-12l5.5 6L11-11V0z',
};

function face(rank: string, suit: string): string {
  const [ink, shape] = SUITS[suit];
  const hat = HATS[rank];
  // A court card's headline is reversed out of the ink, and its suit wears the hat.
  const head = hat ? '<path d="M0 0h50v31H0z"/>' : '<path d="M6 33h38v1.6H6zM6 35.8h38v.6H6z"/>';
  const picture = hat
    ? `<path transform="translate(25 45)scale(.9)" d="${hat}"/><path transform="translate(25 56.5)scale(.8)" d="${shape}"/>`
    : `<path transform="translate(25 52.5)" d="${shape}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="50" height="70" viewBox="0 0 50 70" preserveAspectRatio="none" fill="${ink}">
  <path fill="${PAPER}" d="M0 0h50v70H0z"/>${head}${picture}
  <text x="25" y="${hat ? 24 : 28}" fill="${hat ? PAPER : ink}" text-anchor="middle" font-size="${hat ? 27 : 32}"
    font-weight="700" font-family="Rockwell, 'Times New Roman', serif">${rank.replace('T', '10')}</text>
</svg>
`;
}

/** Each card's code, with its picture. */
export const faces = (): [code: string, picture: string][] =>
  [...RANKS].flatMap((rank) =>
    Object.keys(SUITS).map((suit): [string, string] => [rank + suit, face(rank, suit)]),
  );

/** All 52 in one file, which is easier to hand over. `#KS` after its address shows that card. */
export function sheet(): string {
  const cards = faces().map(
    ([code, picture], at) =>
      `<view id="${code}" viewBox="${at * 60} 0 50 70"/><g transform="translate(${at * 60})">${picture}</g>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${cards.length * 60} 70" preserveAspectRatio="none">${cards.join('')}</svg>`;
}

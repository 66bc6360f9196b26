// Frozen: any change to a result here changes every seed's deal. docs/seeds.md specifies it.
import { codeOf, newDeck } from './cards.js';
import { normalizeSeed, type Seed } from './seed.js';
import { utf8 } from './utf8.js';

const { imul } = Math;
const rotateLeft = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** MurmurHash3, x86, 32 bits, of the bytes that `utf8` gives. */
export function murmur3(bytes: string, hash: number): number {
  for (let at = 0; at < bytes.length; at += 4) {
    // Past the end a byte reads as NaN, which `|` turns into the padding zero.
    let block = 0;
    for (let byte = 4; byte--;) block = (block << 8) | bytes.charCodeAt(at + byte);
    hash ^= imul(rotateLeft(imul(block, 0xcc9e2d51), 15), 0x1b873593);
    if (at + 4 <= bytes.length) hash = imul(rotateLeft(hash, 13), 5) + 0xe6546b64;
  }
  hash ^= bytes.length;
  hash = imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** The generator's 128 bits: four hashes, each of the whole seed. */
export function seedState(seed: Seed): Int32Array {
  const bytes = utf8(normalizeSeed(seed));
  return new Int32Array(4).map((_, word) => murmur3(bytes, word + 1));
}

/** Fisher–Yates in place, driven by xoshiro128**, whose `state` moves on. */
export function shuffle(deck: Uint8Array, state: Int32Array): void {
  // The generator is written inline so that its state stays in registers during a simulation.
  let s0 = state[0];
  let s1 = state[1];
  let s2 = state[2];
  let s3 = state[3];
  // A literal count lets the compiler drop its range checks, which is a fifth of a simulation's time.
  for (let count = 52; count > 1;) {
    const output = imul(rotateLeft(imul(s1, 5), 7), 9);
    const shifted = s1 << 9;
    s2 ^= s0;
    s3 ^= s1;
    s1 ^= s2;
    s0 ^= s3;
    s2 ^= shifted;
    s3 = rotateLeft(s3, 11);

    // Lemire's method on 24 bits: the rare rejection is what makes every place equally likely.
    const product = imul(output >>> 8, count);
    const fraction = product & 0xffffff;
    if (fraction < count && fraction < 0x1000000 % count) continue;
    const place = product >>> 24;
    const card = deck[place];
    deck[place] = deck[--count];
    deck[count] = card;
  }
  state[0] = s0;
  state[1] = s1;
  state[2] = s2;
  state[3] = s3;
}

/** The 52 card codes of a seed's deal, in dealing order. */
export function deal(seed: Seed): string[] {
  const deck = newDeck();
  shuffle(deck, seedState(seed));
  return [...deck].map(codeOf);
}

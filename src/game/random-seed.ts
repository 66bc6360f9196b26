/** No vowels, so no words; and nothing that looks like another character. */
const ALPHABET = '23456789bcdfghjkmnpqrstvwxz';

const randomLetter = (): string => ALPHABET[Math.floor(Math.random() * ALPHABET.length)];

/** A seed short enough to read aloud, such as `k7mq-x3fp`. */
export const randomSeed = (): string => 'xxxx-xxxx'.replace(/x/g, randomLetter);

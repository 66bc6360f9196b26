// What results, days and totals have in common: each has a name, and two copies of one combine in a fixed way.

export interface Fact {
  /** Rises by one when the fact is erased, and again if it is brought back. So an odd one is erased. */
  mark: number;
}

export interface FactType<F extends Fact> {
  nameOf(fact: F): string | number;
  /** Of two with one name and one mark. */
  combine(one: F, other: F): F;
  /** The order in which they are kept. */
  compare(one: F, other: F): number;
  /** With nothing but its name and its mark: all that an erasure leaves. */
  blank(fact: F): F;
}

export const isLive = ({ mark }: Fact): boolean => mark % 2 === 0;

export function unionOf<F extends Fact>(
  { nameOf, combine, compare, blank }: FactType<F>,
  one: F[],
  other: F[],
): F[] {
  if (!other.length) return one;
  const facts = new Map<string | number, F>();
  for (const fact of [...one, ...other]) {
    const name = nameOf(fact);
    const known = facts.get(name);
    if (!known || fact.mark > known.mark) facts.set(name, fact);
    else if (fact.mark === known.mark) facts.set(name, combine(known, fact));
  }
  return [...facts.values()].map((fact) => (isLive(fact) ? fact : blank(fact))).sort(compare);
}

/** An erasure names what it takes, so that no device's clock has a say in it. */
export const erased = <F extends Fact>(facts: F[]): F[] =>
  facts.filter(isLive).map((fact) => ({ ...fact, mark: fact.mark + 1 }));

/** The live ones of `given`, marked so that no erasure among `own` takes them. */
export function afresh<F extends Fact>({ nameOf }: FactType<F>, given: F[], own: F[]): F[] {
  const marks = new Map(own.map((fact) => [nameOf(fact), fact.mark + (fact.mark % 2)]));
  return given.filter(isLive).map((fact) => ({ ...fact, mark: marks.get(nameOf(fact)) ?? 0 }));
}

/** In place of a number of cards. */
export const NO_SCORE = -1;

const LETTERS = '-_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A score is stored as one character that is no digit. */
export const letterOf = (cards: number): string => LETTERS[cards - NO_SCORE];
export const cardsIn = (letter: string): number => LETTERS.indexOf(letter) + NO_SCORE;

// The games under a name, as facts. No game is ever in another's place: only copies of one deal are compared.
import { fitsIn, isCount, readFields, toJson, wordsIn, wordsLike } from './fields.js';
import { isDayGame, type Progress } from '../engine/progress.js';
import { VERSION, type Format, type SavedRecord } from './format.js';

/** How many games under way a name holds; how many others it holds whole; and of how many it knows that they have gone. */
const [UNDER_WAY, WHOLE, CLOSED] = [100, 10, 200];

/** A game or a match. */
export interface Dealt {
  /** The fingerprint of the attributes that dealt it. */
  dealtBy: string;
}

/** A game as it once stood. */
export interface Copy<P> {
  deal: string;
  /** How far it had come. */
  distance: number;
  /** When it was played, in milliseconds since 1970; but always later than all else that its device knew of. */
  at: number;
  /** Without this, the copy only says that the game was finished or given up there. */
  progress?: P;
}

/** A copy that can be put on a table. */
export type Whole<P> = Required<Copy<P>>;

export const isWhole = <P>(copy: Copy<P>): copy is Whole<P> => 'progress' in copy;

/** What storage needs to know of games, or of matches. */
export interface ProgressType<P> {
  kind: 'game' | 'match';
  /** The bytes that its record may take. */
  room: number;
  pack(progress: P): object;
  /** Throws unless it could have been played. */
  unpack(data: unknown): P;
  /** The same for one that `save()` gave in an old version, and for all that an old version stored, the last played first. */
  readOld(data: unknown): P;
  readOldStore(record: SavedRecord): P[];
  /** One name for the same cards on the same page. */
  dealOf(progress: P): string;
  distanceOf(progress: P): number;
  /** How many restarts lie before a distance. */
  attemptAt(distance: number): number;
  /** The game that is on the table. */
  gameOf(progress: P): Progress;
  isUnderWay(progress: P): boolean;
  /** Whether its page comes back to it even if it is untouched or finished. */
  lasts(progress: P): boolean;
  /** Without any Undo. */
  atFurthest(progress: P): P;
  /** With these fields of its game changed. */
  withGame(progress: P, fields: Partial<Progress>): P;
}

export const copyOf = <P>(type: ProgressType<P>, progress: P, at: number): Whole<P> => ({
  deal: type.dealOf(progress),
  distance: type.distanceOf(progress),
  at,
  progress,
});

/** Whether a later visit can take it up. */
export const resumes = <P>(type: ProgressType<P>, progress: P): boolean =>
  type.lasts(progress) || !type.gameOf(progress).outcome;

export const closed = <P>({ deal, distance, at }: Copy<P>): Copy<P> => ({ deal, distance, at });

/** Old versions had no times, only an order. */
export const inOrderPlayed = <P>(type: ProgressType<P>, latestFirst: P[]): Copy<P>[] =>
  latestFirst.map((progress, index) => copyOf(type, progress, latestFirst.length - index));

/** The last played first. A copy goes only if another of its deal is both as late and as far. */
function union<P>(type: ProgressType<P>, copies: Copy<P>[]): Copy<P>[] {
  const elapsedOf = ({ progress }: Copy<P>): number =>
    progress ? type.gameOf(progress).elapsed : Number.MAX_VALUE;
  const textOf = ({ deal, progress }: Copy<P>): string => toJson([deal, progress && type.pack(progress)]);
  copies.sort(
    (a, b) =>
      b.at - a.at ||
      b.distance - a.distance ||
      elapsedOf(b) - elapsedOf(a) ||
      (textOf(a) < textOf(b) ? 1 : -1),
  );
  const furthest = new Map<string, number>();
  const isFurthestYet = ({ deal, distance }: Copy<P>): unknown =>
    distance > (furthest.get(deal) ?? -1) && furthest.set(deal, distance);
  return withinLimits(type, copies.filter(isFurthestYet));
}

function withinLimits<P>(type: ProgressType<P>, copies: Copy<P>[]): Copy<P>[] {
  const underWay = new Set<string>();
  const counts = { days: 0, others: 0, closed: 0 };
  return copies.flatMap((copy) => {
    const { deal, progress } = copy;
    if (progress && type.isUnderWay(progress)) {
      if (underWay.size < UNDER_WAY) underWay.add(deal);
      return underWay.has(deal) ? copy : [];
    }
    // A day's score says that its game is over, so nothing else need.
    if (progress && isDayGame(type.gameOf(progress))) return counts.days++ < WHOLE ? copy : [];
    if (progress && counts.others++ < WHOLE) return copy;
    return counts.closed++ < CLOSED ? closed(copy) : [];
  });
}

/** Beside very long seeds, the oldest give way until it fits, and the games under way do so last. */
function write<P>(type: ProgressType<P>, copies: Copy<P>[]): object {
  const record = {
    games: copies.flatMap(({ progress, at }) => (progress ? { ...type.pack(progress), at } : [])),
    closed: copies
      .filter(({ progress }) => !progress)
      .map(({ deal, distance, at }) => `${deal}${distance.toString(36)}.${at.toString(36)}`)
      .join(' '),
  };
  if (fitsIn(type.room, record)) return record;
  const spare = copies.slice(1).filter(({ progress }) => !progress || !type.isUnderWay(progress));
  const oldest = spare.length ? spare.slice(-WHOLE) : copies.slice(-1);
  return write(
    type,
    copies.filter((copy) => !oldest.includes(copy)),
  );
}

function read<P>(type: ProgressType<P>, record: SavedRecord): Copy<P>[] {
  const { games, closed } = readFields<{ games: unknown[]; closed: string }>(record, {
    games: Array.isArray,
    closed: wordsLike(/^\w{8}[\da-z]{1,9}\.[\da-z]{1,10}$/),
  });
  return [
    ...games.map((game) =>
      copyOf(type, type.unpack(game), readFields<{ at: number }>(game, { at: isCount }).at),
    ),
    ...wordsIn(closed).map((word) => {
      const [distance, at] = word.slice(8).split('.');
      return { deal: word.slice(0, 8), distance: parseInt(distance, 36), at: parseInt(at, 36) };
    }),
  ];
}

export type CopiesFormat<P> = ProgressType<P> & Format<Copy<P>[]>;

export const formatOf = <P>(type: ProgressType<P>): CopiesFormat<P> => ({
  ...type,
  empty: [],
  read: (record) =>
    union(
      type,
      record.version < VERSION ? inOrderPlayed(type, type.readOldStore(record)) : read(type, record),
    ),
  write: (copies) => write(type, copies),
  union: (one, other) => union(type, [...one, ...other]),
});

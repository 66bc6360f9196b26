import { isWhole, type CopiesFormat, type Dealt } from '../storage/copies.js';
import { moveChoices } from '../storage/choices.js';
import { additionOf, isEmpty } from '../storage/history.js';
import { Records } from '../storage/records.js';
import { STATS } from '../storage/stats.js';
import type { Services } from './world.js';

/** The records of a `persist` name, or with false of a guest who has played nothing yet. */
export function recordsOf<P extends Dealt>(
  name: string | false,
  format: CopiesFormat<P>,
  { world, emit }: Services,
): Records {
  const records = new Records(name, world, (message) =>
    emit('clock-error', { code: 'storage', attribute: 'persist', value: `${name}`, message }),
  );
  // Read at once, so that damage is told before a game has been played in vain.
  if (format.kind === 'game') records.read(STATS);
  records.read(format);
  return records;
}

/** The only way in which facts pass from one player to another. What the guest erased or gave up takes nothing from the name. */
export function bringAlong<P extends Dealt>(guest: Records, named: Records, format: CopiesFormat<P>): void {
  const history = guest.read(STATS);
  if (!isEmpty(history)) named.add(STATS, additionOf(history, named.read(STATS)));
  const games = guest.read(format).filter(isWhole);
  if (games.length) named.add(format, games);
  moveChoices(guest, named);
}

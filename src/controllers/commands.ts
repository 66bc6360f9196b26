import type { Spot } from '../game/drum-guard.js';
import { Player, type Moves } from '../game/player.js';
import type { SessionController } from './session.js';

const NAMES = [
  'tap',
  'type',
  'enter',
  'interrupt',
  'press',
  'close',
  'seek',
  'readWhy',
  'eraseDamaged',
  'resetStats',
] as const;

/** What a view may ask for. */
export type Commands = Pick<Player, (typeof NAMES)[number]>;

/** Each command runs as one change of the session. */
export function commandsFor(session: SessionController, moves: Moves): Commands {
  let player: Player | undefined;
  const command =
    (name: keyof Commands) =>
    (...given: never[]): void =>
      session.run((series) =>
        ((player ??= new Player(series, moves))[name] as (...given: never[]) => void)(...given),
      );
  return Object.fromEntries(NAMES.map((name) => [name, command(name)])) as Commands;
}

/** Where a click fell. One that a script made fell nowhere, and a key's falls where every other key's does. */
export function spotOf(
  { isTrusted, detail, clientX, clientY }: MouseEvent,
  target: string,
): Spot | undefined {
  if (!isTrusted) return undefined;
  return detail ? { target, x: clientX, y: clientY } : { target: 'enter' };
}

import type { Moves } from '../game/actions.js';
import { Input } from '../game/input.js';
import type { RunnerController } from './runner.js';

/** What a view may ask for. */
export type Commands = Pick<Input, keyof Input>;

/** Scripts do these. Anything else shows that a person is at the table. */
const BY_SCRIPT = ['click', 'command'];

/** Each command runs as one change. */
export function commandsFor(runner: RunnerController, moves: Moves): Commands {
  let input: Input | undefined;
  const command =
    (name: keyof Input) =>
    (...given: never[]): unknown =>
      runner.run((series) => {
        if (!BY_SCRIPT.includes(name)) series.session.touch();
        return ((input ??= new Input(series, moves))[name] as (...given: never[]) => unknown)(...given);
      });
  const names = Object.getOwnPropertyNames(Input.prototype).slice(1) as (keyof Input)[];
  return Object.fromEntries(names.map((name) => [name, command(name)])) as Commands;
}

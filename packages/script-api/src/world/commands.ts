import { type Members, membersOf } from '../describe/facade.ts';
import { integer, promise, record, string, type ValueOf } from '../describe/types.ts';
import { waitTicks } from '../run/results.ts';
import { current } from '../run/units.ts';

const commandResult = record('CommandResult', { successCount: integer });

export function commandMembers<Self>(
  doc: string,
  run: (self: Self, command: string) => ValueOf<typeof commandResult>,
): Members<Self> {
  const { method, action } = membersOf<Self>();
  const line = { commandString: string };
  return {
    runCommand: action(`${doc} Throws for one that is unknown or mistyped.`, line, commandResult, (self, args) =>
      run(self, args.commandString),
    ),
    runCommandAsync: method(
      "1.x's form of `runCommand`. It runs the command at once, or from a before handler a tick later.",
      line,
      promise(commandResult),
      async (self, { commandString }) => {
        if (current.isBefore) await waitTicks(1);
        return run(self, commandString);
      },
    ),
  };
}

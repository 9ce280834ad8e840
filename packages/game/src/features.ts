import { Access } from './access/index.ts';
import { ScriptEvents } from './chat/script-events.ts';
import { assembleCommands } from './commands/index.ts';
import { assembleMechanics } from './mechanics.ts';
import { OperatorLevels } from './players/operator-levels.ts';
import { Stays } from './players/stays.ts';
import { Saving } from './saving/saving.ts';
import { assembleState, type GameOptions } from './state.ts';
import { ServerList } from './status/server-list.ts';
import { WorldLifecycle } from './worlds/lifecycle.ts';

/** Makes the whole game: its state, its rules, and what runs a server around them. */
export function assemble(options: GameOptions) {
  const { terrain, yeowVersion, tps, whyClosed = () => undefined } = options;
  const play = assembleMechanics(assembleState(options));
  const { settings, log, events, worlds, roster, permissions, ledger, movement, mechanics } = play;
  const lifecycle = new WorldLifecycle({
    ...play,
    terrain,
    chunkArrived: play.wake,
    evacuate: (world) => movement.evacuate(world),
    async furnish(world) {
      await ledger.replay(world);
      for (const mechanic of mechanics) await mechanic.furnish?.(world);
    },
  });
  const saving = new Saving({ ...play, lifecycle, access: options.access }, settings.autosaveSeconds ?? 30);
  const rules = { ...play, lifecycle, saving, scriptEvents: new ScriptEvents(events, worlds) };

  const commandParts = assembleCommands(rules);
  const stays = new Stays({ ...rules, ...commandParts, whyClosed });
  const access = new Access({ ...rules, ...commandParts, stays, options: options.access });
  const serverList = new ServerList(settings, roster, events, log);
  const operatorLevels = new OperatorLevels(roster, permissions);
  return { ...rules, ...commandParts, stays, access, serverList, operatorLevels, terrain, yeowVersion, tps };
}

export type Features = ReturnType<typeof assemble>;

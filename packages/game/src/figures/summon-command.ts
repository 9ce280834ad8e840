import { TaskError, type TypedCommand } from '@yeow/catalogue';
import { andThen } from '../actions/eventually.ts';
import { gameCommand, overload } from '../commands/declare.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Figures } from './figures.ts';
import { ENTITY_TYPES } from './types.ts';

export function summonCommand(figures: Figures, worlds: Worlds): TypedCommand {
  const type = { type: 'key', complete: () => Array.from(ENTITY_TYPES.values(), ({ name }) => name) } as const;
  return gameCommand('summon', 'op', 'Spawns an entity.', [
    overload('', { type, position: { type: 'position', optional: true } }, ({ type, position }, call) => {
      const at = position ?? call.origin;
      const world = worlds.get(at.world);
      const figure = figures.create(world, type, at);
      figures.requireRoom(world, at);
      return andThen(figures.spawn(figure, call.cause), (hasCome) => {
        if (!hasCome) throw new TaskError('A plugin cancelled the spawn');
        call.report(`Summoned new ${figure.name}`);
      });
    }),
  ]);
}

import { type GameTasks, TaskError } from '@yeow/catalogue';
import type { Subjects } from '../entities/index.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Mobs } from './mobs.ts';

interface Parts {
  readonly subjects: Subjects;
  readonly worlds: Worlds;
  readonly mobs: Mobs;
}

export const targetTasks = ({ subjects, worlds, mobs }: Parts) =>
  ({
    'entity.setTarget': ({ uuid, targetUuid, world, x, y, z, speed }, caller) => {
      const mob = subjects.living(uuid);
      const target = targetUuid ? subjects.living(targetUuid) : undefined;
      if (target === mob) throw new TaskError('"targetUuid" is the entity itself');
      if (mob.kind === 'player') return target !== undefined;
      if (target) return !mob.type.isMob || mobs.order(mob, target, speed, caller);
      const isPlace = typeof x === 'number' && typeof y === 'number' && typeof z === 'number';
      if (!isPlace && typeof (x ?? y ?? z) === 'number') throw new TaskError('A place needs all of "x", "y" and "z"');
      if (isPlace && world && worlds.get(world) !== mob.world) return false;
      const canWalk = mob.type.isMob || mob.type.name === 'mannequin';
      return canWalk && mobs.order(mob, isPlace ? { x, y, z } : undefined, speed, caller);
    },
    'entity.getTarget': ({ uuid }) => {
      const entity = subjects.entity(uuid);
      return (entity.kind === 'figure' && mobs.targetOf(entity)?.uuid) || null;
    },
  }) satisfies Partial<GameTasks>;

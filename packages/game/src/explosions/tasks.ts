import type { GameTasks } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import type { Subjects } from '../entities/index.ts';
import { chunkOf } from '../world/dimensions.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Explosions } from './explosions.ts';

interface Parts {
  readonly worlds: Worlds;
  readonly subjects: Subjects;
  readonly explosions: Explosions;
}

export function explosionTasks({ worlds, subjects, explosions }: Parts) {
  return {
    'world.createExplosion': ({ world: name, x, y, z, power, setFire, breakBlocks, source: uuid }, caller) => {
      const world = worlds.get(name);
      const source = uuid ? subjects.entity(uuid).uuid : undefined;
      const blast = { world, at: { x, y, z }, power, source, caller, setsFire: setFire, sparesBlocks: !breakBlocks };
      return world.chunks.use(chunkOf(x), chunkOf(z), () => explosions.detonate(blast)) as Eventually<boolean>;
    },
    'world.strikeLightning': (at, caller) => explosions.lightning.strike(worlds.get(at.world), at, caller),
    'world.strikeLightningEffect': (at) => void explosions.lightning.flash(worlds.get(at.world), at),
  } satisfies Partial<GameTasks>;
}

import type { GameTasks } from '@yeow/catalogue';
import type { Materials } from '../materials/materials.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { boxBetween } from './box.ts';
import type { Edits } from './edits.ts';
import { fill } from './fill.ts';

export function editTasks(worlds: Worlds, edits: Edits, materials: Materials) {
  return {
    'world.fill': ({ world, from, to, blockType, state, replace }) => {
      const replaced = replace && new Set(replace.map((type) => materials.block(type)));
      return fill(edits, worlds.get(world), boxBetween(from, to), {
        state: materials.stateOf(blockType, state),
        replaces: replaced ? (old) => replaced.has(materials.typeOf(old)) : undefined,
      });
    },
  } satisfies Partial<GameTasks>;
}

import type { BlockEntity } from '@yeow/storage';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { type BlockPosition, blockKey } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { type Box, boxAt, type Size, sizeOf, volumeOf } from './box.ts';
import type { Editor } from './edits.ts';

/** A box of blocks apart from any world. Its cells go by `(y * length + z) * width + x`. */
export interface Volume extends Size {
  readonly states: Uint16Array;
  readonly blockEntities: ReadonlyMap<number, BlockEntity>;
}

function rowStart(box: Box, x: number, y: number, z: number): number {
  const { min, max } = box;
  return ((y - min.y) * (max.z - min.z + 1) + (z - min.z)) * (max.x - min.x + 1) + (x - min.x);
}

export function readVolume(edits: Editor, world: World, box: Box): Eventually<Volume> {
  const states = new Uint16Array(volumeOf(box));
  const blockEntities = new Map<number, BlockEntity>();
  const reading = edits.run(world, box, (chunk, { min, max }) => {
    for (let y = min.y; y <= max.y; y++) {
      for (let z = min.z; z <= max.z; z++) {
        for (let x = min.x, index = rowStart(box, x, y, z); x <= max.x; x++, index++) {
          states[index] = chunk.get(x, y, z);
          const entity = chunk.blockEntities.size > 0 && chunk.blockEntities.get(blockKey(x, y, z));
          if (entity) blockEntities.set(index, entity);
        }
      }
    }
  });
  return andThen(reading, () => ({ ...sizeOf(box), states, blockEntities }));
}

/** Leaves the world as it is where the volume has a state that is marked in `skipped`. Gives the blocks changed. */
export function writeVolume(
  edits: Editor,
  world: World,
  corner: BlockPosition,
  volume: Volume,
  skipped: Uint8Array | undefined,
): Eventually<number> {
  const box = boxAt(corner, volume);
  const { states, blockEntities } = volume;
  let changed = 0;
  const writing = edits.run(world, box, (chunk, { min, max }) => {
    const hasEntities = blockEntities.size > 0 || chunk.blockEntities.size > 0;
    for (let y = min.y; y <= max.y; y++) {
      for (let z = min.z; z <= max.z; z++) {
        for (let x = min.x, index = rowStart(box, x, y, z); x <= max.x; x++, index++) {
          const state = states[index] as number;
          if (skipped?.[state]) continue;
          const isNewState = world.writeStill(chunk, x, y, z, state);
          const isNewData = hasEntities && world.writeEntity(chunk, x, y, z, blockEntities.get(index));
          if (isNewState || isNewData) changed++;
        }
      }
    }
  });
  return andThen(writing, () => changed);
}

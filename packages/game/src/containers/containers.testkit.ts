import { Items } from '../items/index.ts';
import { sharedMaterials } from '../materials/materials.ts';
import { BlockContainers } from './index.ts';

const materials = sharedMaterials();
export const items = new Items(materials);
export const containers = new BlockContainers({ materials, items });

export const stackOf = (type, amount = 1, meta?) => items.fromPlugin({ type, amount, meta });

export const countIn = (container) => container.slots.reduce((sum, stack) => sum + (stack?.count ?? 0), 0);

/** The container of the block itself, once it is loaded. */
export async function containerAt(world, position) {
  await world.chunks.use(position.x >> 4, position.z >> 4, () => {});
  const own = ({ position: { x, z } }) => x === position.x && z === position.z;
  return containers.at(world, position)?.parts.find(own).container;
}

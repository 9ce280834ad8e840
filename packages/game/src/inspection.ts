/** What `yeow doctor` needs of the game's data and rules, without a game. */
import { type Level, Surveyor } from '@yeow/storage';
import { MAX_FIGURES_PER_CHUNK } from './figures/index.ts';
import { registry } from './items/registries.ts';
import { sharedMaterials } from './materials/materials.ts';
import { flatColumn } from './terrain/flat.ts';
import { terrainFor, type WorldPlan } from './worlds/world-plan.ts';

export { MAX_WORLD_FIGURES } from './imported/world-import.ts';

/** `kindOf` takes a block's name, such as `hopper`, and gives the kind to count it under, if any. */
export function surveyorOf(kindOf: (block: string) => string | undefined): Surveyor {
  const { blocks } = sharedMaterials();
  const watched = blocks.flatMap(({ key, name }) => {
    const kind = kindOf(name);
    return kind === undefined ? [] : [[key, kind] as const];
  });
  return new Surveyor({
    blocks: blocks.map(({ kind }) => kind),
    watched: new Map(watched),
    paintings: registry('painting_variant'),
    maxEntitiesPerChunk: MAX_FIGURES_PER_CHUNK,
  });
}

/** Throws the `TaskError` that making this world would. */
export function checkPlan(plan: WorldPlan): void {
  terrainFor(plan, plan.environment ?? 'NORMAL', sharedMaterials());
}

/** Throws the `TaskError` that loading a world with this terrain would. */
export function checkTerrain({ terrain, environment }: Level): void {
  if (terrain.kind === 'flat') flatColumn(sharedMaterials(), terrain.layers, environment);
}

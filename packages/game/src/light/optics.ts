import minecraftData from 'minecraft-data';
import type { BlockType } from '../materials/block-type.ts';
import { type Materials, MINECRAFT_VERSION } from '../materials/materials.ts';
import { oncePerMaterials } from '../materials/once-per.ts';
import { fillEmissions } from './emission.ts';
import { ALL_FACES, type Box, coveredQuarters } from './faces.ts';

/** No light enters it, though its own leaves it. */
export const OPAQUE = 1 << 24;
/** Light crosses it as it does air, but what is in it and under it is not in the open sky. */
export const SHADING = 1 << 25;

/** The blocks that stop light with the faces they cover. Doors, fences and the like stop none. */
const SHAPED =
  /_(slab|stairs|shelf)$|sculk_(sensor|shrieker)$|^(sticky_)?piston(_head)?$|^(farmland|dirt_path|daylight_detector|enchanting_table|end_portal_frame|lectern|stonecutter|snow)$/;
/** The game data calls these shading only because their default state is under water. */
const CLEAR_WHEN_DRY = /coral|^(sea_pickle|conduit)$/;
const CLEAR_WHEN_WET = /copper_grate$/;

/** What each state does to light. */
export interface Optics {
  readonly emissions: Uint8Array;
  /** `OPAQUE`, or `SHADING` and the `coveredQuarters` of its faces. 0 is as clear as air. */
  readonly obstacles: Int32Array;
}

export const opticsOf = oncePerMaterials(measure);

function measure({ blocks, airStates }: Materials): Optics {
  const { blocksByName, blockCollisionShapes } = minecraftData(MINECRAFT_VERSION);
  const { blocks: shapeIds, shapes } = blockCollisionShapes as unknown as CollisionShapes;
  const quartersByShape: number[] = [];
  const quartersOf = (type: BlockType, state: number): number => {
    // Snow is drawn a layer deeper than one sinks into it.
    if (type.name === 'snow') return coveredQuarters([[0, 0, 0, 1, Number(type.describe(state).layers) / 8, 1]]);
    const ids = shapeIds[type.name];
    const id = (typeof ids === 'number' ? ids : ids?.[state - type.firstState]) as number;
    quartersByShape[id] ??= coveredQuarters(shapes[id] as Box[]);
    return quartersByShape[id];
  };

  const emissions = new Uint8Array(airStates.length);
  const obstacles = new Int32Array(airStates.length);
  for (const type of blocks) {
    fillEmissions(emissions, type, blocksByName[type.name]?.emitLight ?? 0);
    const isShaped = SHAPED.test(type.name);
    const isWet = wetnessOf(type);
    const shadesWhenDry = type.opacity === 1 && !CLEAR_WHEN_DRY.test(type.name);
    for (let state = type.firstState; state <= type.lastState; state++) {
      const quarters = isShaped ? quartersOf(type, state) : 0;
      const isOpaque = isShaped ? quarters === ALL_FACES : type.opacity === 15;
      obstacles[state] = isOpaque ? OPAQUE : quarters | (shadesWhenDry || isWet(state) ? SHADING : 0);
    }
  }
  return { emissions, obstacles };
}

interface CollisionShapes {
  readonly blocks: Record<string, number | number[]>;
  readonly shapes: Record<number, Box[]>;
}

/** Most states can hold water, and describing each of them would slow the server's start. */
function wetnessOf(type: BlockType): (state: number) => boolean {
  if (!type.allows('waterlogged', true) || CLEAR_WHEN_WET.test(type.name)) return () => false;
  const stride = type.stateWith({ waterlogged: false }) - type.stateWith({ waterlogged: true });
  return (state) => Math.floor((state - type.firstState) / stride) % 2 === 0;
}

import { otherHalfOf } from '../containers/double-chests.ts';
import type { BlockContainers } from '../containers/index.ts';
import type { BlockType } from '../materials/block-type.ts';
import type { Materials } from '../materials/materials.ts';
import type { Player } from '../players/player.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { slotsOf } from './slot.ts';
import { enderChestOf, type Front, type Site, type Stash, titled, WORKBENCH } from './stash.ts';

const CHEST: Front = { inventoryType: 'CHEST', layout: '9x3', title: titled('chest', 'Chest') };
const DOUBLE_CHEST: Front = { inventoryType: 'CHEST', layout: '9x6', title: titled('chestDouble', 'Large Chest') };

/** By the type of a block's entity. */
const FRONTS: Readonly<Record<string, Front>> = {
  'minecraft:chest': CHEST,
  'minecraft:trapped_chest': CHEST,
  'minecraft:barrel': { inventoryType: 'BARREL', layout: '9x3', title: titled('barrel', 'Barrel') },
  'minecraft:hopper': { inventoryType: 'HOPPER', layout: 'hopper', title: titled('hopper', 'Item Hopper') },
  'minecraft:dispenser': { inventoryType: 'DISPENSER', layout: '3x3', title: titled('dispenser', 'Dispenser') },
  'minecraft:dropper': { inventoryType: 'DROPPER', layout: '3x3', title: titled('dropper', 'Dropper') },
  'minecraft:furnace': { inventoryType: 'FURNACE', layout: 'furnace', title: titled('furnace', 'Furnace') },
  'minecraft:smoker': { inventoryType: 'SMOKER', layout: 'smoker', title: titled('smoker', 'Smoker') },
  'minecraft:blast_furnace': {
    inventoryType: 'BLAST_FURNACE',
    layout: 'blastFurnace',
    title: titled('blast_furnace', 'Blast Furnace'),
  },
  'minecraft:shulker_box': {
    inventoryType: 'SHULKER_BOX',
    layout: 'shulkerBox',
    title: titled('shulkerBox', 'Shulker Box'),
  },
};

const OPAQUE = 15;

export interface BlockStash extends Stash {
  readonly site: Site;
  /** Whether it has a vanilla lock. */
  readonly isLocked: boolean;
}

interface Parts {
  readonly materials: Materials;
  readonly containers: BlockContainers;
}

/** Finds the stashes that loaded blocks give. */
export class BlockStashes {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  at(world: World, position: BlockPosition): BlockStash | undefined {
    const found = this.#parts.containers.at(world, position);
    if (!found) return undefined;
    const { kind, parts, name, isLocked, works } = found;
    const rule = kind === 'minecraft:shulker_box' ? 'noBoxes' : 'any';
    const slots = parts.flatMap(({ container }) => slotsOf(container, rule));
    const halves = parts.map((part) => part.position);
    const site = this.#site(world, position, halves);
    const front = parts.length > 1 ? DOUBLE_CHEST : FRONTS[kind];
    return {
      type: site.block.type.name.toUpperCase(),
      slots,
      storage: slots,
      front: front && { ...front, title: name ?? front.title },
      site,
      panel: works?.panel,
      isLocked,
      isPresent: () => this.#stands(site) && parts.every(({ container }) => !container.isGone),
    };
  }

  /** What a click on a block leads to, which for an ender chest or a crafting table depends on the player. */
  clickedBy(player: Player, position: BlockPosition): BlockStash | undefined {
    const name = this.#typeAt(player.world, position)?.name;
    if (name !== 'ender_chest' && name !== 'crafting_table') return this.at(player.world, position);
    const site = this.#site(player.world, position, [position]);
    const stash = name === 'ender_chest' ? enderChestOf(player) : WORKBENCH;
    return { ...stash, site, isLocked: false, isPresent: () => this.#stands(site) };
  }

  /** Whether it is a chest with a full, opaque block on its lid. */
  isCovered({ world, blocks }: Site): boolean {
    return blocks.some(({ position, type }) => {
      const above = this.#typeAt(world, { ...position, y: position.y + 1 });
      return type.name.endsWith('chest') && above?.isSolid && above.opacity === OPAQUE;
    });
  }

  /** The block, and the other half if it is known to be part of a double chest. */
  halvesAt(world: World, position: BlockPosition): BlockPosition[] {
    const state = world.stateAt(position);
    const other = state === undefined ? undefined : otherHalfOf(position, state, this.#parts.materials);
    return other ? [position, other.position] : [position];
  }

  #site(world: World, clicked: BlockPosition, halves: readonly BlockPosition[]): Site {
    const blockAt = ({ x, y, z }: BlockPosition) => ({
      position: { x, y, z },
      type: this.#typeAt(world, { x, y, z }) as BlockType,
    });
    return { world, block: blockAt(clicked), blocks: halves.map(blockAt) };
  }

  /** Looking counts as a use of a chunk, so one stays loaded while a window shows its container. */
  #stands({ world, blocks }: Site): boolean {
    return world.isOpen && blocks.every(({ position, type }) => this.#typeAt(world, position) === type);
  }

  #typeAt(world: World, position: BlockPosition): BlockType | undefined {
    const state = world.stateAt(position);
    return state === undefined ? undefined : this.#parts.materials.typeOf(state);
  }
}

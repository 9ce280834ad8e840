import { type CheckedParams, TaskError } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import type { Roster } from '../players/roster.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { enderChestOf, inventoryOf, type Stash } from './stash.ts';
import type { Windows } from './windows.ts';

export type Address = CheckedParams<'inventory.getSize'>;
type BlockAddress = BlockPosition & { readonly world: string };

const isGiven = <T>(value: T | null | undefined): value is T => value !== undefined && value !== null;

/** Undefined unless the address is that of a block. */
function blockOf({ id, uuid, world, x, y, z }: Address): BlockAddress | undefined {
  const isWhole = isGiven(world) && isGiven(x) && isGiven(y) && isGiven(z);
  return isWhole && !isGiven(id) && !isGiven(uuid) ? { world, x, y, z } : undefined;
}

interface Parts {
  readonly roster: Roster;
  readonly worlds: Worlds;
  readonly windows: Windows;
}

/** Finds what plugins' addresses name. */
export class Addresses {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The stash, or why it is not there. Throws for what is no address. */
  find(address: Address): Stash | string {
    const { roster, worlds, windows } = this.#parts;
    const { id, uuid, enderChest } = address;
    if (isGiven(id)) return windows.menus.find(id) ?? `Inventory not found: ${id}`;
    if (isGiven(uuid)) {
      const player = roster.find(uuid);
      if (!player) return 'Player not found';
      return enderChest ? enderChestOf(player) : inventoryOf(player);
    }
    const block = blockOf(address);
    if (!block) throw new TaskError('An inventory needs an "id", a "uuid", or "world", "x", "y" and "z"');
    const { x, y, z } = block;
    const world = worlds.find(block.world);
    if (!world) return `World not found: ${block.world}`;
    const refusal = world.chunks.peek(x >> 4, z >> 4)?.refusal;
    return windows.blocks.at(world, { x, y, z }) ?? refusal ?? `No container at ${x}, ${y}, ${z} in ${world.name}`;
  }

  /** Uses a stash in the step that finds it. */
  use<T>(address: Address, use: (stash: Stash) => Eventually<T>): Eventually<T> {
    return this.whenLoaded([address], () => {
      const found = this.find(address);
      if (typeof found === 'string') throw new TaskError(found);
      return use(found);
    });
  }

  /** Runs `step` at a moment when the chunks of all the addresses are loaded, with both halves of a double chest. */
  whenLoaded<T>(addresses: readonly Address[], step: () => Eventually<T>): Eventually<T> {
    const { worlds, windows } = this.#parts;
    for (const address of addresses) {
      const block = blockOf(address);
      const world = block && worlds.find(block.world);
      if (!block || !world) continue;
      for (const { x, z } of windows.blocks.halvesAt(world, block)) {
        if (world.chunks.loaded(x >> 4, z >> 4)) continue;
        return world.chunks.onArrival(x >> 4, z >> 4, () => this.whenLoaded(addresses, step)) as Promise<T>;
      }
    }
    return step();
  }
}

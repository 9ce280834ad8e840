import type { EventFields } from '@yeow/catalogue';
import { Grid } from '../crafting/grid.ts';
import { type ItemStack, wornSlotOf } from '../items/index.ts';
import type { Container } from './container.ts';
import { OWN_WINDOW } from './controls.ts';
import { CARRIED_SLOTS, HOTBAR_SIZE, type Inventory, OFF_HAND_SLOT } from './inventory.ts';
import { gaps, type Slot, slotOf, slotsOf } from './slot.ts';
import type { Front, SiteBlock, Stash } from './stash.ts';

/** A player's 41 slots take five rows. */
const AFTER_THE_OFF_HAND = gaps(4);

type TopFields = Omit<EventFields<'inventoryClose'>, 'player' | 'playerName'>;

/** The slots that a player has before them, in the order that a client counts them. */
export class Window {
  readonly id: number;
  readonly inventory: Inventory;
  /** Undefined in the player's own window. */
  readonly stash: Stash | undefined;
  readonly grid: Grid | undefined;
  readonly top: readonly Slot[];
  readonly slots: readonly Slot[];
  readonly cursor: Slot;
  /** Those of its slots and of the cursor. */
  readonly containers: readonly Container[];
  readonly #rest: readonly Slot[];
  readonly #hotbar: readonly Slot[];

  constructor(inventory: Inventory, id = OWN_WINDOW, stash?: Stash) {
    const own = slotsOf(inventory);
    this.id = id;
    this.inventory = inventory;
    this.stash = stash;
    this.cursor = slotOf(inventory.cursor, 0);
    this.#hotbar = own.slice(0, HOTBAR_SIZE);
    this.#rest = own.slice(HOTBAR_SIZE, CARRIED_SLOTS);
    if (!stash || stash.front?.layout === 'crafting') {
      this.grid = new Grid(inventory, stash ? 3 : 2);
      this.top = [this.grid.result, ...this.grid.slots];
    } else if (stash.type === 'PLAYER') this.top = [...stash.slots, ...AFTER_THE_OFF_HAND];
    else this.top = (stash.panel ?? stash).slots;
    if (stash) this.slots = [...this.top, ...this.carried];
    else {
      const armor = own.slice(CARRIED_SLOTS, OFF_HAND_SLOT).reverse();
      this.slots = [...this.top, ...armor, ...this.carried, slotOf(inventory, OFF_HAND_SLOT)];
    }
    const real = [...this.slots, this.cursor].filter(({ isReal }) => isReal);
    this.containers = [...new Set(real.map(({ container }) => container))];
  }

  /** The lower half, with the hotbar last. */
  get carried(): Slot[] {
    return [...this.#rest, ...this.#hotbar];
  }

  /** Where a shift-click sends a slot's items: into each group in turn. */
  destinationsOf(at: number): (readonly Slot[])[] {
    const { stash, grid, top } = this;
    const slot = this.slots[at] as Slot;
    const otherRows = this.#hotbar.includes(slot) ? this.#rest : this.#hotbar;
    if (stash?.panel) {
      if (at < top.length) return [slot === top.at(-1) ? this.carried.reverse() : this.carried];
      const fitting = slot.stack && stash.panel.slotFor(slot.stack);
      return [fitting ? [fitting] : otherRows];
    }
    if (stash && grid) return at < top.length ? [this.carried] : [grid.slots, otherRows];
    if (stash) return [at < top.length ? this.carried.reverse() : top];
    const isOffHand = slot === this.slots.at(-1);
    if (!isOffHand && !this.carried.includes(slot)) return [this.carried];
    const wornAt = slot.stack && wornSlotOf(slot.stack);
    const worn = wornAt === undefined || this.inventory.slots[wornAt] ? [] : [slotOf(this.inventory, wornAt)];
    if (isOffHand) return [worn, this.carried];
    return [worn, otherRows];
  }
}

export function ownWindowStacks(inventory: Inventory): (ItemStack | undefined)[] {
  return new Window(inventory).slots.map(({ stack }) => stack);
}

/** The fields by which an event names a window's top half. */
export function describeTop(stash: Stash | undefined): TopFields {
  if (!stash) return { inventoryType: 'CRAFTING' };
  const { menu, site } = stash;
  const { inventoryType } = stash.front as Front;
  if (!site) return menu ? { inventoryType, inventoryId: menu.id } : { inventoryType };
  const describe = ({ position, type }: SiteBlock) => ({ world: site.world.name, ...position, type: type.key });
  return { inventoryType, block: describe(site.block), blocks: site.blocks.map(describe) };
}

export interface ContainerKind {
  readonly size: number;
  /** Whether players see its items on the block. */
  readonly isShown?: boolean;
  /** The property of the block that says whether a slot is filled, if that slot has one. */
  readonly propertyOf?: (slot: number) => string | undefined;
}

const KINDS: Record<string, ContainerKind> = {
  chest: { size: 27 },
  trapped_chest: { size: 27 },
  barrel: { size: 27 },
  shulker_box: { size: 27 },
  dispenser: { size: 9 },
  dropper: { size: 9 },
  crafter: { size: 9 },
  hopper: { size: 5 },
  furnace: { size: 3 },
  blast_furnace: { size: 3 },
  smoker: { size: 3 },
  brewing_stand: { size: 5, propertyOf: (slot) => (slot < 3 ? `has_bottle_${slot}` : undefined) },
  chiseled_bookshelf: { size: 6, propertyOf: (slot) => `slot_${slot}_occupied` },
  shelf: { size: 3, isShown: true },
  campfire: { size: 4, isShown: true },
};

/** By type, the block entities that keep their items under `Items`. */
export const CONTAINER_KINDS = new Map(Object.entries(KINDS).map(([name, kind]) => [`minecraft:${name}`, kind]));

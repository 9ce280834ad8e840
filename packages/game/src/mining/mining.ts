import type { Answer } from '../building/answer.ts';
import type { Block } from '../building/blocks.ts';
import { change } from '../building/change.ts';
import { rejoinAround } from '../building/joins.ts';
import { isChest, partnerOf } from '../building/pairs.ts';
import type { BlockContainers } from '../containers/index.ts';
import type { Drops } from '../drops/index.ts';
import { enchantmentLevel, type ItemStack, type Items, isAlike } from '../items/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Orbs } from '../orbs/index.ts';
import type { Player } from '../players/player.ts';
import type { Ledger } from '../saving/ledger.ts';
import type { ItemUses } from '../uses/index.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { Digs } from './digs.ts';
import { Heaps } from './heaps.ts';
import { harvestOf, lootOf } from './loot.ts';
import { experienceOf, type Harvest } from './loot-rules.ts';
import { type Knack, knackOf, USUAL_KNACK } from './pace.ts';
import { takeRemains } from './remains.ts';
import { harvests, wearFrom } from './tools.ts';

const EXHAUSTION_PER_BLOCK = 0.005;

interface Parts {
  readonly materials: Materials;
  readonly items: Items;
  readonly containers: BlockContainers;
  readonly drops: Drops;
  readonly orbs: Orbs;
  readonly ledger: Ledger;
  readonly uses: ItemUses;
  readonly worlds: Worlds;
  now(): number;
  random(): number;
}

/** How a player breaks a block. */
export interface Stroke {
  readonly player: Player;
  /** The slot that was in hand when the block gave way, and what it held then. */
  readonly slot: number;
  readonly tool: ItemStack | undefined;
  readonly dropsItems: boolean;
}

/** What it takes to break a block, and what that leaves. */
export class Mining implements Mechanic {
  readonly digs: Digs;
  readonly #parts: Parts;
  readonly #told = new WeakMap<Player, Knack & { readonly rebirths: number }>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.digs = new Digs(parts);
  }

  step(): void {
    this.digs.step();
  }

  flush(): void {
    for (const world of this.#parts.worlds.all) for (const player of world.players) this.#tellKnack(player);
  }

  /**
   * Takes a block away with no event, and the other half of a door, bed or tall plant with it. What it held spills,
   * and its own drops do by this chance. It does nothing if the block is no longer of that type.
   */
  shatter(block: Block, dropChance: number): void {
    this.shatterAll([block], dropChance);
  }

  /** The same for the blocks of a crater. Their drops fall in stacks, so that few entities come of it. */
  shatterAll(blocks: readonly Block[], dropChance: number): void {
    const heaps = new Heaps();
    for (const block of blocks) {
      const state = block.world.stateAt(block.position);
      const now = state === undefined ? undefined : block.as(state);
      if (now?.type !== block.type || now.type.isAir) continue;
      heaps.add(now, this.#wreck(now, undefined, dropChance >= 1 || this.#parts.random() < dropChance));
    }
    for (const { from, stack } of heaps.all) this.#parts.drops.scatter(from.world, from.center, [stack]);
  }

  /** Takes one away with the drops that this tool would give. Null is the right tool, and undefined a bare hand. */
  breakWith(block: Block, tool: ItemStack | null | undefined): void {
    const remains = this.#wreck(block, tool ?? undefined, tool === null || harvests(block.type, tool));
    this.#parts.drops.scatter(block.world, block.center, remains);
  }

  /** For a break that `blockBreak` has let through. */
  mine(block: Block, { player, slot, tool, dropsItems }: Stroke, answer: Answer | undefined): void {
    const { ledger, drops, orbs, uses, random } = this.#parts;
    const { world, center, type } = block;
    const harvest = dropsItems && harvests(type, tool) ? harvestOf(block, tool, random) : undefined;
    const remains = this.#takeRemains(block, harvest);
    const melts = player.gameMode === 'survival' && meltsWhenDug(block, tool);
    change(melts ? [block.asType('water')] : vacated(block), ledger, answer);
    drops.scatter(world, center, remains);
    const points = harvest ? experienceOf(harvest) : 0;
    if (points > 0) orbs.scatter(world, center, points);
    const wear = tool && isAlike(player.inventory.slots[slot], tool) ? wearFrom(type, tool) : 0;
    if (wear > 0) uses.wear(player, slot, wear);
    if (player.gameMode === 'survival') player.exhaustion += EXHAUSTION_PER_BLOCK;
  }

  /** A client that makes its player anew may keep what it was told, or not. */
  #tellKnack(player: Player): void {
    const knack = knackOf(player);
    const told = this.#told.get(player);
    const { rebirths } = player;
    const isKnown = told
      ? told.rebirths === rebirths && told.efficiency === knack.efficiency && told.underWater === knack.underWater
      : knack === USUAL_KNACK;
    if (isKnown) return;
    this.#told.set(player, { ...knack, rebirths });
    player.session.send({ kind: 'knack', player, knack });
  }

  /** Gives what is to fall, in the same step. */
  #wreck(block: Block, tool: ItemStack | undefined, hasLoot: boolean): ItemStack[] {
    const { ledger, random } = this.#parts;
    const { world } = block;
    const dropsItems = hasLoot && world.level.rules.isOn('doTileDrops');
    const remains = this.#takeRemains(block, dropsItems ? harvestOf(block, tool, random) : undefined);
    const left = vacated(block);
    for (const each of left) each.write();
    const changed = [...left, ...left.flatMap(rejoinAround)];
    if (remains.length > 0) for (const { position } of changed) ledger.noteBlock(world, position);
    return remains;
  }

  #takeRemains(block: Block, harvest: Harvest | undefined): ItemStack[] {
    const { half, part } = block.properties;
    // Of two halves that were parted, only one is worth the item.
    const isSpare = (half === 'upper' || part === 'foot') && !partnerOf(block);
    return takeRemains(this.#parts, block, harvest && !isSpare ? lootOf(this.#parts.materials, harvest) : []);
  }
}

/** What is left in the place of a block, and of its other half unless that is a chest. */
function vacated(block: Block): Block[] {
  if (block.type.isFluid) return [block.asType('air')];
  const partner = isChest(block) ? undefined : partnerOf(block);
  return partner ? [block.emptied(), partner.emptied()] : [block.emptied()];
}

function meltsWhenDug(block: Block, tool: ItemStack | undefined): boolean {
  if (block.name !== 'ice' || !block.world.hasSky || enchantmentLevel(tool, 'silk_touch') > 0) return false;
  const below = block.beside('down')?.type;
  return !!below && (below.isSolid || below.isFluid);
}

import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { outlineOf } from '../building/aim.ts';
import { Block } from '../building/blocks.ts';
import { eyeOf, reachOf } from '../building/body.ts';
import { directionOf, type Face } from '../building/faces.ts';
import { claimOn, Hold } from '../building/hold.ts';
import type { MayBuild } from '../building/protection.ts';
import type { Drops } from '../drops/index.ts';
import { playSound } from '../effects/sounds.ts';
import type { Windows } from '../inventories/index.ts';
import { type ItemStack, isAlike, withCount } from '../items/index.ts';
import type { ItemType, Materials } from '../materials/materials.ts';
import type { Mining } from '../mining/index.ts';
import type { Ledger } from '../saving/ledger.ts';
import type { ItemUse, Look, Usage } from '../uses/index.ts';
import { firstHit, WHOLE } from '../world/raycast.ts';
import { SOURCE, wetnessOf } from './wetness.ts';

export interface BucketParts {
  readonly materials: Materials;
  readonly events: Events;
  readonly ledger: Ledger;
  readonly mining: Mining;
  readonly drops: Drops;
  readonly windows: Windows;
  readonly mayBuild: MayBuild;
}

type Aimed = Usage & { look: Look };

/** A use of a bucket, worked out but not yet made. */
interface Deed {
  readonly event: 'playerBucketFill' | 'playerBucketEmpty';
  readonly fluid: string;
  readonly before: Block;
  readonly after: Block;
}

/** A client names no block for a bucket. It sends its look, and the ray is cast here. */
export function bucketUse(parts: BucketParts): ItemUse {
  return { suits: ({ type }) => /^(water_|lava_)?bucket$/.test(type.name), inAir: (usage) => use(parts, usage) };
}

function use(parts: BucketParts, usage: Aimed): Eventually<boolean> {
  const { player, hand, stack } = usage;
  const { world } = player;
  const deed = player.gameMode === 'adventure' ? undefined : deedOf(parts.materials, usage);
  if (!deed || !parts.mayBuild(player, deed.before.position)) return false;
  const { position } = deed.before;
  const claim = claimOn(world, [position]);
  const hold = new Hold(player, claim ? [] : [position], hand);
  if (claim) return claim.released.then(() => hold.release() && use(parts, usage));

  const fluid = `minecraft:${deed.fluid}`;
  const outcome = parts.events.raise(deed.event, {
    fields: () => ({ ...player.asActor, bucket: stack.type.key, fluid, hand, world: world.name, ...position }),
    settle: ({ cancelled }) => {
      if (!hold.release()) return OVERTAKEN;
      if (!cancelled) carryOut(parts, usage, deed);
      return undefined;
    },
  });
  return andThen(outcome, ({ cancelled }) => {
    // Ahead of the end of the client's guess, which would otherwise put the old block back until the flush.
    const state = player.world === world ? world.stateAt(position) : undefined;
    if (state !== undefined) player.session.send({ kind: 'block', position, state });
    return !cancelled;
  });
}

function deedOf(materials: Materials, { player, stack, look }: Aimed): Deed | undefined {
  const { world } = player;
  const isEmpty = stack.type.name === 'bucket';
  const hit = firstHit(world, eyeOf(player), directionOf(look), reachOf(player), (state, position) => {
    const block = new Block(materials, world, position, state);
    return isEmpty && drained(block) ? WHOLE : outlineOf(block);
  });
  if (!hit) return undefined;
  const block = new Block(materials, world, hit.position, hit.state);
  if (!isEmpty) return pouring(materials, stack.type.name.replace('_bucket', ''), block, hit.face, player.isSneaking);
  const after = drained(block);
  return after && { event: 'playerBucketFill', fluid: block.name === 'lava' ? 'lava' : 'water', before: block, after };
}

/** Undefined unless it has a source to give. */
function drained(block: Block): Block | undefined {
  const { waterlogged, level = SOURCE } = block.properties;
  if (waterlogged) return block.with({ waterlogged: false });
  return block.type.isFluid && level === SOURCE ? block.asType('air') : undefined;
}

function pouring(materials: Materials, fluid: string, hit: Block, face: Face, isSneaking: boolean): Deed | undefined {
  const soaks = ({ properties }: Block): boolean =>
    fluid === 'water' && 'waterlogged' in properties && properties.type !== 'double';
  const before = soaks(hit) && !isSneaking ? hit : hit.beside(face);
  if (!before || !(soaks(before) || before.type.isFluid || wetnessOf(materials).yields[before.state])) return undefined;
  const boilsAway = fluid === 'water' && before.world.level.environment === 'NETHER';
  const poured = soaks(before) ? before.with({ waterlogged: true, lit: false }) : before.asType(fluid);
  return { event: 'playerBucketEmpty', fluid, before, after: boilsAway ? before : poured };
}

function carryOut(parts: BucketParts, usage: Usage, { event, fluid, before, after }: Deed): void {
  const { world, position, type, center } = before;
  const fills = event === 'playerBucketFill';
  if (after.type !== type && !type.isAir && !type.isFluid) parts.mining.shatter(before, 1);
  after.write();
  parts.ledger.noteBlock(world, position);
  exchange(parts, usage, {
    type: parts.materials.get(fills ? `${fluid}_bucket` : 'bucket').item as ItemType,
    count: 1,
  });
  const sound = `item.bucket.${fills ? 'fill' : 'empty'}${fluid === 'lava' ? '_lava' : ''}`;
  playSound(world, center, after === before ? 'block.fire.extinguish' : sound, { except: usage.player });
}

/** In creative mode the held bucket stays, and a full one is added unless the player has one. */
function exchange({ drops, windows }: BucketParts, { player, hand }: Usage, result: ItemStack): void {
  const { inventory, gameMode } = player;
  const slot = inventory.slotOf(hand);
  const held = inventory.slots[slot] as ItemStack;
  if (gameMode !== 'creative') {
    inventory.set(slot, withCount(held, held.count - 1) ?? result);
    if (held.count > 1) drops.give(player, result);
  } else if (held.type.name === 'bucket' && !inventory.slots.some((stack) => isAlike(stack, result))) {
    inventory.add(result);
  }
  windows.doubt(player, slot);
}

import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Block } from '../building/blocks.ts';
import { claimOn, Hold } from '../building/hold.ts';
import { placingFields } from '../building/placing.ts';
import type { MayBuild } from '../building/protection.ts';
import { playSound } from '../effects/sounds.ts';
import type { Materials } from '../materials/materials.ts';
import type { ItemUse, ItemUses, Usage } from '../uses/index.ts';
import { fireIn } from './fire.ts';
import { FUSE_TICKS, type Priming } from './priming.ts';

export interface LighterParts {
  readonly materials: Materials;
  readonly events: Events;
  readonly uses: ItemUses;
  readonly priming: Priming;
  readonly mayBuild: MayBuild;
}

type Click = Parameters<NonNullable<ItemUse['onBlock']>>[0];

/** Flint and steel, and the fire charge. */
export function lighterUse(parts: LighterParts): ItemUse {
  return {
    suits: ({ type }) => type.name === 'flint_and_steel' || type.name === 'fire_charge',
    onBlock(usage) {
      const { player, block, click } = usage;
      const isTnt = block.name === 'tnt' && !player.isSneaking;
      if (player.gameMode === 'adventure' || (isTnt && !block.world.level.rules.isOn('tntExplodes'))) return false;
      const target = isTnt ? block : (burning(block) ?? fireIn(block.beside(click.face)));
      if (!target || !parts.mayBuild(player, target.position)) return false;
      return claimOn(block.world, [target.position]) ?? (isTnt ? prime(parts, usage) : light(parts, usage, target));
    },
  };
}

/** A campfire or a candle, once it is lit. */
function burning(block: Block): Block | undefined {
  const canBurn = /campfire$|candle/.test(block.name) && !block.properties.lit && !block.isInWater;
  return canBurn ? block.with({ lit: true }) : undefined;
}

function prime(parts: LighterParts, usage: Click): Eventually<boolean> {
  const { player, hand, block } = usage;
  const hold = new Hold(player, [block.position], hand);
  return parts.priming.light(block, {
    source: player.uuid,
    fuseTicks: FUSE_TICKS,
    release: () => hold.release(),
    lit() {
      useUp(parts, usage);
      playSound(block.world, block.center, 'entity.tnt.primed');
    },
  });
}

function light(parts: LighterParts, usage: Click, fire: Block): Eventually<boolean> {
  const { player, hand, stack, block, click } = usage;
  const { world, position } = fire;
  const hold = new Hold(player, [position], hand);
  const outcome = parts.events.raise('blockPlace', {
    fields: () => {
      const replaced = fire.as(world.stateAt(position) as number);
      return placingFields(parts, player, { replaced, blocks: [fire] }, block, click);
    },
    settle: ({ cancelled }) => {
      if (!hold.release()) return OVERTAKEN;
      if (cancelled) return undefined;
      fire.write();
      useUp(parts, usage);
      // A client makes the sound of flint by itself.
      if (stack.type.name === 'fire_charge') playSound(world, fire.center, 'item.firecharge.use');
      else playSound(world, fire.center, 'item.flintandsteel.use', { except: player });
      return undefined;
    },
  });
  return andThen(outcome, ({ cancelled }) => !cancelled);
}

function useUp({ uses }: LighterParts, { player, hand, stack }: Usage): void {
  const slot = player.inventory.slotOf(hand);
  if (stack.type.name === 'fire_charge') uses.spend(player, slot);
  else uses.wear(player, slot, 1);
}

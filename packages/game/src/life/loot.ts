import minecraftData from 'minecraft-data';
import type { Figure } from '../figures/index.ts';
import type { ItemStack } from '../items/index.ts';
import { type Materials, MINECRAFT_VERSION } from '../materials/materials.ts';
import { droppable } from './remains.ts';

const { entityLoot } = minecraftData(MINECRAFT_VERSION);

const GEAR_DROP_CHANCE = 0.085;
/** The table has these without the killer that they take, or the potion that they hold. */
const CONDITIONAL = /^(bowl|tipped_arrow)$|_froglight$/;

/** Of the types that leave other than 5 if hostile, and 1 to 3 if not. */
const EXPERIENCE: readonly (readonly [points: number, types: RegExp])[] = [
  [0, /^(allay|bat|creaking|tadpole|villager|wandering_trader|\w+_golem)$/],
  [1, /^(slime|magma_cube)$/],
  [3, /^(endermite|vex)$/],
  [10, /^(blaze|breeze|evoker|guardian|elder_guardian)$/],
  [20, /^(piglin_brute|ravager)$/],
  [50, /^wither$/],
  [500, /^ender_dragon$/],
];

interface Parts {
  readonly materials: Materials;
  random(): number;
}

export interface Loot {
  readonly stacks: readonly ItemStack[];
  /** The part of its gear that falls. */
  readonly gear: readonly ItemStack[];
  readonly experience: number;
}

export function lootOf(figure: Figure, isPlayerKill: boolean, parts: Parts): Loot {
  const { type, world, looks } = figure;
  if (!world.level.rules.isOn('doMobLoot')) return { stacks: [], gear: [], experience: 0 };
  const gear = droppable(figure.gear).filter(() => !type.isMob || (isPlayerKill && parts.random() < GEAR_DROP_CHANCE));
  if (looks.isBaby && !type.isHostile) return { stacks: [], gear, experience: 0 };
  const experience = isPlayerKill && type.isMob ? experienceOf(figure, parts) : 0;
  return { stacks: rolled(figure, isPlayerKill, parts), gear, experience };
}

function rolled({ type, condition }: Figure, isPlayerKill: boolean, { materials, random }: Parts): ItemStack[] {
  return (entityLoot[type.name]?.drops ?? []).flatMap(({ item, dropChance, playerKill, stackSizeRange }) => {
    if (CONDITIONAL.test(item) || (playerKill && !isPlayerKill) || random() >= dropChance) return [];
    const [least, most] = [stackSizeRange[0] ?? 1, stackSizeRange[1] ?? 1];
    const count = least + Math.floor(random() * (most - least + 1));
    const material = (condition.fireTicks > 0 && materials.find(`cooked_${item}`)) || materials.find(item);
    return material?.item && count > 0 ? [{ type: material.item, count }] : [];
  });
}

function experienceOf({ type }: Figure, { random }: Parts): number {
  const [points] = EXPERIENCE.find(([, types]) => types.test(type.name)) ?? [];
  return points ?? (type.isHostile ? 5 : 1 + Math.floor(random() * 3));
}

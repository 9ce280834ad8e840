import type { Figure } from '../figures/index.ts';
import { speedFactor } from '../potions/index.ts';

/** By type, from a table of the types that have each number. */
const byType = (table: Record<number, string>): ReadonlyMap<string, number> =>
  new Map(Object.entries(table).flatMap(([value, names]) => names.split(/\s+/).map((name) => [name, Number(value)])));

/** Vanilla's `movement_speed`, times the share of it that the type hunts at, where that is not 0.25. */
const PACES = byType({
  0: 'shulker',
  0.15: 'sniffer turtle',
  0.175: 'donkey llama mule strider trader_llama',
  0.2: 'cow goat magma_cube mooshroom slime snow_golem',
  0.23: 'blaze drowned husk sheep zombie zombie_villager zombified_piglin',
  0.3: `allay bat bee cat cave_spider enderman evoker fox hoglin mannequin ocelot phantom rabbit ravager spider villager
    wandering_trader warden wolf zoglin`,
  0.35: 'ender_dragon piglin piglin_brute pillager vex vindicator wither',
});

/** On normal difficulty, with empty hands. Other hostile types deal 2, and the rest nothing. */
const DAMAGES = byType({
  1: 'silverfish slime',
  2: 'axolotl bee fox goat',
  3: 'cat creaking dolphin drowned husk magma_cube ocelot zombie zombie_villager',
  4: 'vex wither_skeleton wolf',
  5: 'piglin pillager vindicator zombified_piglin',
  6: 'blaze guardian hoglin panda phantom polar_bear zoglin',
  7: 'enderman piglin_brute',
  8: 'elder_guardian wither',
  10: 'ender_dragon',
  12: 'ravager',
  15: 'iron_golem',
  30: 'warden',
  50: 'giant',
});

/** The share of its speed that a walker loses to the ground each tick. */
const FRICTION = 0.454;
/** In blocks per tick. */
const MAX_SPEED = 2;

/** In blocks per tick, at `haste` times its own pace. */
export function speedOf({ type, looks, condition }: Figure, haste: number): number {
  const own = (PACES.get(type.name) ?? 0.25) ** 2 / FRICTION;
  return Math.min(MAX_SPEED, own * haste * speedFactor(condition) * (looks.isBaby && type.isHostile ? 1.5 : 1));
}

/** With empty hands, and no effects. */
export function attackDamageOf({ type, memory }: Figure): number {
  return memory.attackDamage ?? DAMAGES.get(type.name) ?? (type.isHostile ? 2 : 0);
}

import { TaskError } from '@yeow/catalogue';
import type { Blow, DamageType } from './blow.ts';

type Trait =
  /** Nothing protects from it, and no game mode or invulnerability either. */
  | 'absolute'
  | 'pierces_armor'
  /** Neither Resistance nor an enchantment lessens it. */
  | 'pierces_magic'
  | 'fire'
  | 'fall'
  | 'drowning'
  | 'blast'
  | 'projectile'
  /** The world deals it again and again for as long as it lasts. */
  | 'repeats';

interface Facts {
  /** The contract's `DamageCause`. */
  readonly cause: string;
  /** The part of its death messages' keys after `death.attack.`. */
  readonly message: string;
  readonly traits: readonly Trait[];
}

const facts = (cause: string, message: string, ...traits: Trait[]): Facts => ({ cause, message, traits });

export const DAMAGE_TYPES: Readonly<Record<DamageType, Facts>> = {
  generic: facts('CUSTOM', 'generic', 'pierces_armor'),
  generic_kill: facts('KILL', 'genericKill', 'absolute'),
  player_attack: facts('ENTITY_ATTACK', 'player'),
  mob_attack: facts('ENTITY_ATTACK', 'mob'),
  arrow: facts('PROJECTILE', 'arrow', 'projectile'),
  trident: facts('PROJECTILE', 'trident', 'projectile'),
  thrown: facts('PROJECTILE', 'thrown', 'projectile'),
  fireball: facts('PROJECTILE', 'fireball', 'projectile', 'fire'),
  ender_pearl: facts('FALL', 'fall', 'pierces_armor', 'fall'),
  explosion: facts('BLOCK_EXPLOSION', 'explosion', 'blast'),
  player_explosion: facts('ENTITY_EXPLOSION', 'explosion', 'blast'),
  lightning_bolt: facts('LIGHTNING', 'lightningBolt'),
  fall: facts('FALL', 'fall', 'pierces_armor', 'fall'),
  out_of_world: facts('VOID', 'outOfWorld', 'absolute', 'repeats'),
  outside_border: facts('WORLD_BORDER', 'outsideBorder', 'pierces_armor', 'repeats'),
  in_fire: facts('FIRE', 'inFire', 'fire', 'repeats'),
  on_fire: facts('FIRE_TICK', 'onFire', 'pierces_armor', 'fire', 'repeats'),
  lava: facts('LAVA', 'lava', 'fire', 'repeats'),
  hot_floor: facts('HOT_FLOOR', 'hotFloor', 'fire', 'repeats'),
  campfire: facts('CAMPFIRE', 'inFire', 'fire', 'repeats'),
  cactus: facts('CONTACT', 'cactus', 'repeats'),
  sweet_berry_bush: facts('CONTACT', 'sweetBerryBush', 'repeats'),
  drown: facts('DROWNING', 'drown', 'pierces_armor', 'drowning', 'repeats'),
  in_wall: facts('SUFFOCATION', 'inWall', 'pierces_armor', 'repeats'),
  starve: facts('STARVATION', 'starve', 'pierces_armor', 'pierces_magic', 'repeats'),
  magic: facts('MAGIC', 'magic', 'pierces_armor'),
  indirect_magic: facts('MAGIC', 'indirectMagic', 'pierces_armor'),
  wither: facts('WITHER', 'wither', 'pierces_armor', 'repeats'),
  thorns: facts('THORNS', 'thorns'),
};

export const hasTrait = ({ type }: Blow, trait: Trait): boolean => DAMAGE_TYPES[type].traits.includes(trait);

export const causeOf = ({ type, cause }: Blow): string => cause ?? DAMAGE_TYPES[type].cause;

/** With or without its namespace. */
export function damageType(key: string): DamageType {
  const name = key.replace(/^minecraft:/, '');
  if (!Object.hasOwn(DAMAGE_TYPES, name)) throw new TaskError(`Unknown damage type: ${key}`);
  return name as DamageType;
}

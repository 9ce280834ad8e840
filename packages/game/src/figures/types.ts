import { TaskError } from '@yeow/catalogue';
import minecraftData, { type Entity as Facts } from 'minecraft-data';
import { keyOf, MINECRAFT_VERSION } from '../materials/materials.ts';
import { MAX_HEALTH, traitOf } from './traits.ts';

/** A type of entity, as minecraft-data and `traits.ts` describe it. */
export interface EntityType {
  readonly id: number;
  readonly name: string;
  readonly key: string;
  /** In English. */
  readonly displayName: string;
  readonly width: number;
  readonly height: number;
  /** It has health. */
  readonly isLiving: boolean;
  /** It is living, and can walk or hunt. */
  readonly isMob: boolean;
  readonly isHostile: boolean;
  readonly isProjectile: boolean;
  readonly isFireproof: boolean;
  /** Nothing moves it but a teleport. */
  readonly isFixed: boolean;
  readonly maxHealth: number;
  /** In blocks per tick, each tick. */
  readonly gravity: number;
  /** The share of its sideways and of its upward speed that it keeps each tick in the air. */
  readonly drag: number;
  readonly fallDrag: number;
  /** The names of what a client can be told of it, in the protocol's order. */
  readonly fields: readonly string[];
}

function typeFrom({
  id,
  name,
  displayName,
  width,
  height,
  type,
  category,
  metadataKeys: fields = [],
}: Facts): EntityType {
  const isLiving = fields.includes('health');
  const isProjectile = type === 'projectile';
  const thrownGravity = /arrow|trident|potion/.test(name) ? 0.05 : name === 'experience_bottle' ? 0.07 : 0.03;
  const gravity = isLiving ? 0.08 : isProjectile || name === 'experience_orb' ? thrownGravity : 0.04;
  return {
    id,
    name,
    key: `minecraft:${name}`,
    displayName,
    width: width ?? 0,
    height: height ?? 0,
    isLiving,
    isMob: fields.includes('mob_flags'),
    isHostile: category === 'Hostile mobs',
    isProjectile,
    isFireproof: traitOf('fireproof', name),
    isFixed: traitOf('fixed', name),
    maxHealth: isLiving ? (MAX_HEALTH.get(name) ?? 20) : 0,
    gravity: traitOf('weightless', name) ? 0 : gravity,
    drag: isLiving ? 0.91 : isProjectile ? 0.99 : 0.98,
    fallDrag: isProjectile ? 0.99 : isLiving && traitOf('weightless', name) ? 0.91 : 0.98,
    fields,
  };
}

export const ENTITY_TYPES: ReadonlyMap<string, EntityType> = new Map(
  minecraftData(MINECRAFT_VERSION).entitiesArray.map((facts) => [`minecraft:${facts.name}`, typeFrom(facts)]),
);

/** Takes any letter case, and a key without its `minecraft:`. */
export function entityType(spelling: string): EntityType {
  const type = ENTITY_TYPES.get(keyOf(spelling));
  if (!type) throw new TaskError(`Unknown entity type: ${spelling}`);
  return type;
}

/** A client makes no player without a login, and no bobber without a rod. */
const NO_FIGURES = new Map([
  ['player', 'Spawn a mannequin with a "skin" instead'],
  ['fishing_bobber', 'It exists only on a fishing line'],
  ['item', 'Drop an item instead'],
]);

/** The same, for a type that a figure can have. */
export function figureType(spelling: string): EntityType {
  const type = entityType(spelling);
  if (NO_FIGURES.has(type.name)) throw new TaskError(`${type.key} cannot be spawned. ${NO_FIGURES.get(type.name)}`);
  return type;
}

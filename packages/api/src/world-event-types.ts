import type { Shaped } from './event-shapes.ts';
import type { ItemStack } from './item-stack.ts';

/** The part of a death that a handler can edit. */
export interface Remains {
  /** What falls to the ground. Edit the list, or assign another. */
  drops: ItemStack[];
}

/** A player has clicked an entity, and nothing has come of it yet. */
export interface PlayerInteractEntityEvent extends Shaped<'playerInteractEntity'> {}
/** A player has finished eating or drinking. */
export interface PlayerItemConsumeEvent extends Shaped<'playerItemConsume'> {}
/** A player's food level is about to change. */
export interface FoodLevelChangeEvent extends Shaped<'foodLevelChange'> {}
/** A player is about to fill a bucket. */
export interface PlayerBucketFillEvent extends Shaped<'playerBucketFill'> {}
/** A player is about to empty a bucket. */
export interface PlayerBucketEmptyEvent extends Shaped<'playerBucketEmpty'> {}
/** A player has completed an advancement. */
export interface PlayerAdvancementDoneEvent extends Shaped<'playerAdvancementDone'> {}
/** An entity is about to appear. */
export interface EntitySpawnEvent extends Shaped<'entitySpawn'> {}
/** A living entity or a player is about to be hurt. */
export interface EntityDamageEvent extends Shaped<'entityDamage'> {}
/** A living entity or a player is about to heal. */
export interface EntityRegainHealthEvent extends Shaped<'entityRegainHealth'> {}
/** A living entity other than a player is about to die. */
export interface EntityDeathEvent extends Omit<Shaped<'entityDeath'>, 'drops'>, Remains {}
/** A mob is about to hunt another target, or none. */
export interface EntityTargetEvent extends Shaped<'entityTarget'> {}
/** An entity such as TNT is about to explode. */
export interface EntityExplodeEvent extends Shaped<'entityExplode'> {}
/** A projectile is about to fly. */
export interface ProjectileLaunchEvent extends Shaped<'projectileLaunch'> {}
/** A projectile has met an entity or a block. */
export interface ProjectileHitEvent extends Shaped<'projectileHit'> {}
/** An explosion that is no entity is about to happen. */
export interface BlockExplodeEvent extends Shaped<'blockExplode'> {}
/** A plant is about to grow. */
export interface BlockGrowEvent extends Shaped<'blockGrow'> {}
/** Grass or the like is about to spread. */
export interface BlockSpreadEvent extends Shaped<'blockSpread'> {}
/** A block is about to melt, die back or burn out. */
export interface BlockFadeEvent extends Shaped<'blockFade'> {}
/** Water or lava is about to flow into a block. */
export interface FluidFlowEvent extends Shaped<'fluidFlow'> {}

/** The events of entities, survival and blocks that change by themselves, by name. */
export interface WorldEvents {
  /** A player has clicked an entity, and nothing has come of it yet. */
  playerInteractEntity: PlayerInteractEntityEvent;
  /** A player has finished eating or drinking. */
  playerItemConsume: PlayerItemConsumeEvent;
  /** A player's food level is about to change. */
  foodLevelChange: FoodLevelChangeEvent;
  /** A player is about to fill a bucket. */
  playerBucketFill: PlayerBucketFillEvent;
  /** A player is about to empty a bucket. */
  playerBucketEmpty: PlayerBucketEmptyEvent;
  /** A player has completed an advancement. */
  playerAdvancementDone: PlayerAdvancementDoneEvent;
  /** An entity is about to appear. */
  entitySpawn: EntitySpawnEvent;
  /** A living entity or a player is about to be hurt. */
  entityDamage: EntityDamageEvent;
  /** A living entity or a player is about to heal. */
  entityRegainHealth: EntityRegainHealthEvent;
  /** A living entity other than a player is about to die. */
  entityDeath: EntityDeathEvent;
  /** A mob is about to hunt another target, or none. */
  entityTarget: EntityTargetEvent;
  /** An entity such as TNT is about to explode. */
  entityExplode: EntityExplodeEvent;
  /** A projectile is about to fly. */
  projectileLaunch: ProjectileLaunchEvent;
  /** A projectile has met an entity or a block. */
  projectileHit: ProjectileHitEvent;
  /** An explosion that is no entity is about to happen. */
  blockExplode: BlockExplodeEvent;
  /** A plant is about to grow. */
  blockGrow: BlockGrowEvent;
  /** Grass or the like is about to spread. */
  blockSpread: BlockSpreadEvent;
  /** A block is about to melt, die back or burn out. */
  blockFade: BlockFadeEvent;
  /** Water or lava is about to flow into a block. */
  fluidFlow: FluidFlowEvent;
}

import type { Caller } from '@yeow/catalogue';
import type { AnyEntity } from '../entities/index.ts';
import type { Figure } from '../figures/index.ts';
import type { Point } from '../world/dimensions.ts';

/** The game's own name for a kind of harm. It decides the event's `cause`, what protects, and the death message. */
export type DamageType =
  | 'generic'
  | 'generic_kill'
  | 'player_attack'
  | 'mob_attack'
  | 'arrow'
  | 'trident'
  | 'thrown'
  | 'fireball'
  | 'ender_pearl'
  | 'explosion'
  | 'player_explosion'
  | 'lightning_bolt'
  | 'fall'
  | 'out_of_world'
  | 'outside_border'
  | 'in_fire'
  | 'on_fire'
  | 'lava'
  | 'hot_floor'
  | 'campfire'
  | 'cactus'
  | 'sweet_berry_bush'
  | 'drown'
  | 'in_wall'
  | 'starve'
  | 'magic'
  | 'indirect_magic'
  | 'wither'
  | 'thorns';

export interface Blow {
  readonly type: DamageType;
  /** Before armour. */
  readonly amount: number;
  /** In place of the type's own `DamageCause`, such as `POISON` for `magic`. */
  readonly cause?: string;
  /** Who is to blame. */
  readonly attacker?: AnyEntity | undefined;
  readonly projectile?: Figure | undefined;
  /** Knocks the victim away from a point. An ordinary hit has a strength of 0.4. */
  readonly knockback?: { readonly from: Point; readonly strength: number } | undefined;
  /** The sender of the task that deals it. */
  readonly caller?: Caller | undefined;
}

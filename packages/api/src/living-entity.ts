import type { TaskParams, TaskResult } from '@yeow/catalogue';
import { Entity, type EntityTarget, uuidOf } from './entity.ts';
import type { ItemStack } from './item-stack.ts';
import { nothing, send, type TaskOptions } from './tasks.ts';

/** An effect to give. It lasts 200 ticks at level I unless it says otherwise. */
export type PotionEffect = Omit<TaskParams<'entity.addPotionEffect'>, 'uuid'>;
/** An effect that an entity has, with the ticks that are left of it. */
export type ActivePotionEffect = TaskResult<'entity.getActivePotionEffects'>[number];
/** Whom a mob is to hunt, or where it is to walk. With neither, it stops. */
export type MobTarget = Omit<TaskParams<'entity.setTarget'>, 'uuid'>;
/** The kind of harm, such as `lava`, and the UUID of what hit. */
export type DamageOptions = TaskOptions & Pick<TaskParams<'entity.damage'>, 'type' | 'projectile'>;
/** A living entity, or its UUID. */
export type LivingTarget = EntityTarget;
/** What an entity holds and wears. */
export type Equipment = Record<'mainHand' | 'offHand' | 'feet' | 'legs' | 'chest' | 'head', ItemStack | null>;

/**
 * A handle on an entity that has health: a mob, an armour stand, a mannequin or a player. For any other, these
 * methods reject.
 *
 * @example
 * const zombie = await LivingEntity.spawn('zombie', location, { maxHealth: 40 });
 * await zombie?.setTarget({ targetUuid: player.uuid });
 */
export class LivingEntity extends Entity {
  /** Null if there is no such entity. It does not check that it is living. */
  static override get(uuid: string, options?: TaskOptions): Promise<LivingEntity | null> {
    return send('entity.get', { uuid }, options, (found) => found && new LivingEntity(found.uuid));
  }

  /** As {@link Entity.spawn}. */
  static override async spawn(...spawn: Parameters<typeof Entity.spawn>): Promise<LivingEntity | null> {
    const entity = await Entity.spawn(...spawn);
    return entity && new LivingEntity(entity.uuid);
  }

  /** Two for each heart. */
  getHealth(options?: TaskOptions): Promise<number> {
    return send('entity.getHealth', { uuid: this.uuid }, options);
  }

  /** From 0 to its maximum. At 0 it dies, or this gives false if a handler cancels that. */
  setHealth(value: number, options?: TaskOptions): Promise<boolean> {
    return send('entity.setHealth', { uuid: this.uuid, value }, options);
  }

  /** 20 for a player without Health Boost. {@link Entity.configure} changes another's. */
  getMaxHealth(options?: TaskOptions): Promise<number> {
    return send('entity.getMaxHealth', { uuid: this.uuid }, options);
  }

  /** The name that 0.5 has for {@link isDead}. */
  isDeadAsync(options?: TaskOptions): Promise<boolean> {
    return this.isDead(options);
  }

  /** Hurts it, through `entityDamage`. False if that did no harm. */
  damage(amount: number, damager?: EntityTarget | null, options?: DamageOptions): Promise<boolean> {
    const { type, projectile } = options ?? {};
    return send(
      'entity.damage',
      { uuid: this.uuid, amount, damager: damager && uuidOf(damager), type, projectile },
      options,
    );
  }

  /** An empty slot is null. {@link Entity.configure} changes a mob's. */
  getEquipment(options?: TaskOptions): Promise<Equipment> {
    return send('entity.getEquipment', { uuid: this.uuid }, options, (equipment) => equipment as Equipment);
  }

  /** Has a mob hunt an entity, or walk to a point. Null stops it. False if it is no mob, or a handler cancels. */
  setTarget(target: MobTarget | null, options?: TaskOptions): Promise<boolean> {
    const { targetUuid, world, x, y, z, speed } = target ?? {};
    return send('entity.setTarget', { uuid: this.uuid, targetUuid, world, x, y, z, speed }, options);
  }

  /** The UUID of the entity that it hunts. */
  getTarget(options?: TaskOptions): Promise<string | null> {
    return send('entity.getTarget', { uuid: this.uuid }, options);
  }

  /** Rejects for an unknown type. */
  addPotionEffect(effect: PotionEffect, options?: TaskOptions): Promise<void> {
    return send('entity.addPotionEffect', { ...effect, uuid: this.uuid }, options, nothing);
  }

  /** Ends one effect, such as `speed`. */
  removePotionEffect(type: string, options?: TaskOptions): Promise<void> {
    return send('entity.removePotionEffect', { uuid: this.uuid, type }, options, nothing);
  }

  /** Ends all its effects. */
  clearPotionEffects(options?: TaskOptions): Promise<void> {
    return send('entity.clearPotionEffects', { uuid: this.uuid }, options, nothing);
  }

  /** The effects that it has now. */
  getActivePotionEffects(options?: TaskOptions): Promise<ActivePotionEffect[]> {
    return send('entity.getActivePotionEffects', { uuid: this.uuid }, options);
  }
}

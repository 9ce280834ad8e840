import type { GameMode, LocationPatch } from '@yeow/catalogue';
import type { AdvancementProgress } from '../advancements.ts';
import { LivingEntity } from '../living-entity.ts';
import { Location, type WorldLocation } from '../location.ts';
import { nothing, send, type TaskOptions } from '../tasks.ts';

/** The part of `Player` that the game's rules act on: mode, health, experience and movement. */
export abstract class Body extends LivingEntity {
  /** `survival`, `creative`, `adventure` or `spectator`. */
  getGamemode(options?: TaskOptions): Promise<GameMode> {
    return send('player.getGamemode', { uuid: this.uuid }, options);
  }

  /** False if a `playerGameModeChange` handler cancelled the change. */
  setGamemode(value: GameMode, options?: TaskOptions): Promise<boolean> {
    return send('player.setGamemode', { uuid: this.uuid, value }, options);
  }

  /** From 0 to {@link getMaxHealth}, two for each heart. */
  override getHealth(options?: TaskOptions): Promise<number> {
    return send('player.getHealth', { uuid: this.uuid }, options);
  }

  /** From 0 to the maximum. At 0 the player dies, or it gives false if a `playerDeath` handler cancels that. */
  override setHealth(value: number, options?: TaskOptions): Promise<boolean> {
    return send('player.setHealth', { uuid: this.uuid, value }, options);
  }

  /** Respawns a dead player without their click. It may be called from a `playerDeath` handler. False if they live. */
  respawn(options?: TaskOptions): Promise<boolean> {
    return send('player.respawn', { uuid: this.uuid }, options);
  }

  /** Where the player respawns. Null if that is the world's spawn. */
  getBedLocation(options?: TaskOptions): Promise<WorldLocation | null> {
    return send('player.getBedLocation', { uuid: this.uuid }, options, (place) => place && Location.from(place));
  }

  /** Sets where the player respawns, with no need of a bed. Null goes back to the world's spawn. */
  setBedLocation(location: LocationPatch | null, options?: TaskOptions): Promise<void> {
    return send('player.setBedLocation', { uuid: this.uuid, location: location && { ...location } }, options, nothing);
  }

  /** From 0 to 20. */
  getFood(options?: TaskOptions): Promise<number> {
    return send('player.getFood', { uuid: this.uuid }, options);
  }

  /** From 0 to 20. */
  setFood(value: number, options?: TaskOptions): Promise<void> {
    return send('player.setFood', { uuid: this.uuid, value }, options, nothing);
  }

  /** The hidden reserve of food. */
  getSaturation(options?: TaskOptions): Promise<number> {
    return send('player.getSaturation', { uuid: this.uuid }, options);
  }

  /** The progress towards the next level, from 0 to 1. */
  getExp(options?: TaskOptions): Promise<number> {
    return send('player.getExp', { uuid: this.uuid }, options);
  }

  /** Sets the progress towards the next level, from 0 to 1. */
  setExp(value: number, options?: TaskOptions): Promise<void> {
    return send('player.setExp', { uuid: this.uuid, value }, options, nothing);
  }

  /** The number on the experience bar. */
  getLevel(options?: TaskOptions): Promise<number> {
    return send('player.getLevel', { uuid: this.uuid }, options);
  }

  /** Sets the number on the experience bar. */
  setLevel(value: number, options?: TaskOptions): Promise<void> {
    return send('player.setLevel', { uuid: this.uuid, value }, options, nothing);
  }

  /** The points collected since the last death. */
  getTotalExperience(options?: TaskOptions): Promise<number> {
    return send('player.getTotalExperience', { uuid: this.uuid }, options);
  }

  /** Adds points, or takes them away, and so changes the level. */
  giveExp(amount: number, options?: TaskOptions): Promise<void> {
    return send('player.giveExp', { uuid: this.uuid, amount }, options, nothing);
  }

  /** Whether the player may fly. */
  getAllowFlight(options?: TaskOptions): Promise<boolean> {
    return send('player.getAllowFlight', { uuid: this.uuid }, options);
  }

  /** Lasts until the game mode changes. False if it would ground a spectator, who always flies. */
  setAllowFlight(value: boolean, options?: TaskOptions): Promise<boolean> {
    return send('player.setAllowFlight', { uuid: this.uuid, value }, options);
  }

  /** Whether the player is flying. */
  isFlying(options?: TaskOptions): Promise<boolean> {
    return send('player.isFlying', { uuid: this.uuid }, options);
  }

  /** The name that 0.5 has for {@link isFlying}. */
  isFlyingAsync(options?: TaskOptions): Promise<boolean> {
    return this.isFlying(options);
  }

  /** Starts or ends a flight. Rejects for a player who may not fly, and is false if it would ground a spectator. */
  setFlying(value: boolean, options?: TaskOptions): Promise<boolean> {
    return send('player.setFlying', { uuid: this.uuid, value }, options);
  }

  /** Whether the player is sneaking. */
  isSneaking(options?: TaskOptions): Promise<boolean> {
    return send('player.isSneaking', { uuid: this.uuid }, options);
  }

  /** The name that 0.5 has for {@link isSneaking}. */
  isSneakingAsync(options?: TaskOptions): Promise<boolean> {
    return this.isSneaking(options);
  }

  /** Whether the player is sprinting. */
  isSprinting(options?: TaskOptions): Promise<boolean> {
    return send('player.isSprinting', { uuid: this.uuid }, options);
  }

  /** The name that 0.5 has for {@link isSprinting}. */
  isSprintingAsync(options?: TaskOptions): Promise<boolean> {
    return this.isSprinting(options);
  }

  /** Normally 0.2. */
  getWalkSpeed(options?: TaskOptions): Promise<number> {
    return send('player.getWalkSpeed', { uuid: this.uuid }, options);
  }

  /** From -1 to 1, and normally 0.2. */
  setWalkSpeed(value: number, options?: TaskOptions): Promise<void> {
    return send('player.setWalkSpeed', { uuid: this.uuid, value }, options, nothing);
  }

  /** Normally 0.1. */
  getFlySpeed(options?: TaskOptions): Promise<number> {
    return send('player.getFlySpeed', { uuid: this.uuid }, options);
  }

  /** From -1 to 1, and normally 0.1. */
  setFlySpeed(value: number, options?: TaskOptions): Promise<void> {
    return send('player.setFlySpeed', { uuid: this.uuid, value }, options, nothing);
  }

  /** Awards all the criteria of an advancement. False for an unknown key. */
  grantAdvancement(key: string, options?: TaskOptions): Promise<boolean> {
    return send('advancement.grant', { uuid: this.uuid, key }, options);
  }

  /** Takes all its criteria back. False for an unknown key. */
  revokeAdvancement(key: string, options?: TaskOptions): Promise<boolean> {
    return send('advancement.revoke', { uuid: this.uuid, key }, options);
  }

  /** Null for an unknown key. */
  getAdvancementProgress(key: string, options?: TaskOptions): Promise<AdvancementProgress | null> {
    return send('advancement.getProgress', { uuid: this.uuid, key }, options);
  }

  /** Awards one criterion of an advancement. False for an unknown key or criterion. */
  awardCriteria(key: string, criteria: string, options?: TaskOptions): Promise<boolean> {
    return send('advancement.awardCriteria', { uuid: this.uuid, key, criteria }, options);
  }

  /** Takes one criterion back. False for an unknown key or criterion. */
  revokeCriteria(key: string, criteria: string, options?: TaskOptions): Promise<boolean> {
    return send('advancement.revokeCriteria', { uuid: this.uuid, key, criteria }, options);
  }
}

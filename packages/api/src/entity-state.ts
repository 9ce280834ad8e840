import { Pdc } from './data/pdc.ts';
import { nothing, send, type TaskOptions } from './tasks.ts';

/** The part of `Entity` that is flags, counters and persistent data. */
export abstract class EntityState {
  /** Its lasting identity, dashed and in lower case. */
  readonly uuid: string;

  /** Makes a handle without asking the server whether there is such an entity. */
  constructor(uuid: string) {
    this.uuid = uuid;
  }

  /** Whether it has been given an outline. */
  isGlowing(options?: TaskOptions): Promise<boolean> {
    return send('entity.isGlowing', { uuid: this.uuid }, options);
  }

  /** The name that 0.5 has for {@link isGlowing}. */
  isGlowingAsync(options?: TaskOptions): Promise<boolean> {
    return this.isGlowing(options);
  }

  /** Outlines it, in its team's colour. */
  setGlowing(value: boolean, options?: TaskOptions): Promise<void> {
    return send('entity.setGlowing', { uuid: this.uuid, value }, options, nothing);
  }

  /** Whether it has been made so, whatever the game mode. */
  isInvulnerable(options?: TaskOptions): Promise<boolean> {
    return send('entity.isInvulnerable', { uuid: this.uuid }, options);
  }

  /** The name that 0.5 has for {@link isInvulnerable}. */
  isInvulnerableAsync(options?: TaskOptions): Promise<boolean> {
    return this.isInvulnerable(options);
  }

  /** Then only the void and `/kill` hurt it. */
  setInvulnerable(value: boolean, options?: TaskOptions): Promise<void> {
    return send('entity.setInvulnerable', { uuid: this.uuid, value }, options, nothing);
  }

  /** Whether it makes no sound. */
  isSilent(options?: TaskOptions): Promise<boolean> {
    return send('entity.isSilent', { uuid: this.uuid }, options);
  }

  /** The name that 0.5 has for {@link isSilent}. */
  isSilentAsync(options?: TaskOptions): Promise<boolean> {
    return this.isSilent(options);
  }

  /** Stops its sounds, or allows them. */
  setSilent(value: boolean, options?: TaskOptions): Promise<void> {
    return send('entity.setSilent', { uuid: this.uuid, value }, options, nothing);
  }

  /** True unless it has been turned off. */
  hasGravity(options?: TaskOptions): Promise<boolean> {
    return send('entity.hasGravity', { uuid: this.uuid }, options);
  }

  /** The name that 0.5 has for {@link hasGravity}. */
  hasGravityAsync(options?: TaskOptions): Promise<boolean> {
    return this.hasGravity(options);
  }

  /** Without gravity it stays at its height. */
  setGravity(value: boolean, options?: TaskOptions): Promise<void> {
    return send('entity.setGravity', { uuid: this.uuid, value }, options, nothing);
  }

  /** How long it will burn. */
  getFireTicks(options?: TaskOptions): Promise<number> {
    return send('entity.getFireTicks', { uuid: this.uuid }, options);
  }

  /** 0 puts it out. */
  setFireTicks(value: number, options?: TaskOptions): Promise<void> {
    return send('entity.setFireTicks', { uuid: this.uuid, value }, options, nothing);
  }

  /** Counts while its chunk is loaded. */
  getTicksLived(options?: TaskOptions): Promise<number> {
    return send('entity.getTicksLived', { uuid: this.uuid }, options);
  }

  /** At least 1. What expires goes by this. */
  setTicksLived(value: number, options?: TaskOptions): Promise<void> {
    return send('entity.setTicksLived', { uuid: this.uuid, value }, options, nothing);
  }

  /** Reads a JSON value that is kept with it. A player need not be online. Null if there is none. See {@link Pdc}. */
  getPdc<T = unknown>(key: string, options?: TaskOptions): Promise<T | null> {
    return new Pdc({ uuid: this.uuid }).get(key, options);
  }

  /** Keeps a JSON value with it, and resolves once it is on disk. False for a bad key. */
  setPdc(key: string, value: unknown, options?: TaskOptions): Promise<boolean> {
    return new Pdc({ uuid: this.uuid }).set(key, value, options);
  }

  /** Whether a value is kept under this key. */
  hasPdc(key: string, options?: TaskOptions): Promise<boolean> {
    return new Pdc({ uuid: this.uuid }).has(key, options);
  }

  /** Removes a value, and resolves once that is on disk. True even if there was none. */
  removePdc(key: string, options?: TaskOptions): Promise<boolean> {
    return new Pdc({ uuid: this.uuid }).remove(key, options);
  }

  /** The keys of every plugin, as `namespace:key`. */
  keysPdc(options?: TaskOptions): Promise<string[]> {
    return new Pdc({ uuid: this.uuid }).keys(options);
  }

  /** This plugin's values, by key. */
  getAllPdc(options?: TaskOptions): Promise<Record<string, unknown>> {
    return new Pdc({ uuid: this.uuid }).getAll(options);
  }
}

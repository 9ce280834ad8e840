import type { LocationPatch } from '@yeow/catalogue';

/**
 * A position and a facing. It is frozen: to change one, make another.
 *
 * @example
 * const here = await player.getLocation();
 * await player.teleport(Location.from({ ...here, y: here.y + 10 }));
 */
export class Location {
  /** Grows to the east. */
  readonly x: number;
  /** Grows upward. */
  readonly y: number;
  /** Grows to the south. */
  readonly z: number;
  /** Degrees: 0 faces south (+z) and 90 faces west (-x). */
  readonly yaw: number;
  /** Degrees: 0 is level and 90 is straight down. */
  readonly pitch: number;
  /** The world's name. Without one, a teleport stays in the player's world. */
  readonly world: string | undefined;

  /** Faces south and level unless told otherwise. */
  constructor(x: number, y: number, z: number, yaw = 0, pitch = 0, world?: string) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.yaw = yaw;
    this.pitch = pitch;
    this.world = world;
    Object.freeze(this);
  }

  /** Makes a location from plain data, such as parsed JSON. */
  static from(data: LocationPatch & { world: string }): WorldLocation;
  /** Makes a location from plain data that may name no world. */
  static from(data: LocationPatch): Location;
  static from({ x, y, z, yaw, pitch, world }: LocationPatch): Location {
    return new Location(x, y, z, yaw ?? 0, pitch ?? 0, world ?? undefined);
  }

  /** A plain copy, which can be changed. */
  toObject(): { x: number; y: number; z: number; yaw: number; pitch: number; world: string | undefined } {
    return { ...this };
  }
}

/** A location whose world is known, as is every one that comes from the server. */
export interface WorldLocation extends Location {
  /** The world's name. */
  readonly world: string;
}

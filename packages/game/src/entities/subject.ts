import type { Caller, GameMode, Location, LocationPatch } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import type { ItemStack } from '../items/index.ts';
import type { Point } from '../world/dimensions.ts';
import type { AnyEntity } from './any-entity.ts';
import type { Box } from './surroundings.ts';

/** What plugins and commands put on an entity. It is replaced, never changed. */
export interface Labels {
  readonly tags: ReadonlySet<string>;
  /** Legacy text, or empty. */
  readonly customName: string;
  readonly showsName: boolean;
  /** By `namespace:key`. A player's is in the database instead. */
  readonly pdc?: Readonly<Record<string, string>> | undefined;
}

export const NO_LABELS: Labels = { tags: new Set(), customName: '', showsName: false };

/** A player or any other entity, as the `entity.*` tasks see it. It is good for one synchronous step. */
export interface Subject {
  readonly entity: AnyEntity;
  readonly uuid: string;
  /** Such as `minecraft:item`. */
  readonly type: string;
  readonly name: string;
  readonly location: Location;
  readonly box: Box;
  readonly isOnGround: boolean;
  readonly isDead: boolean;
  readonly gameMode?: GameMode;
  readonly level?: number;
  readonly stack?: ItemStack | undefined;
  /** In blocks per tick. */
  velocity: Point;
  labels: Labels;
  teleport(target: LocationPatch, caller: Caller | undefined): Eventually<boolean>;
  remove(): void;
}

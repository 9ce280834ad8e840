import type { Location } from '@yeow/catalogue';
import { Body } from '../entities/body.ts';
import { Condition } from '../entities/condition.ts';
import type { Entity } from '../entities/entity.ts';
import { NO_LABELS } from '../entities/subject.ts';
import type { ItemStack } from '../items/index.ts';
import { displayNameOf } from '../items/registries.ts';
import type { Box } from '../materials/shapes.ts';
import type { Player } from '../players/player.ts';
import type { Update } from '../players/session.ts';
import { type Component, parseLegacy, toPlain } from '../text/index.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

/** Its width and its height, in blocks. */
export const ITEM_SIZE = 0.25;

/** How an item comes into a world. */
export interface Launch {
  readonly at: Point;
  readonly velocity: Point;
  /** Until it can be picked up. */
  readonly delayTicks: number;
}

/** A stack that lies or flies in a world. */
export class DroppedItem implements Entity {
  readonly kind = 'item';
  readonly typeKey = 'minecraft:item';
  readonly entityId: number;
  readonly uuid: string;
  /** Only `Litter` changes it. */
  world: World;
  readonly body: Body;
  /** It may count more than a slot holds. Only `Litter` changes it. */
  stack: ItemStack;
  labels = NO_LABELS;
  /** Counts the times that a task has moved or removed it. A parked pickup that finds it changed is overtaken. */
  displacements = 0;
  readonly condition = new Condition();
  /** Until it can be picked up. */
  delayTicks: number;
  /** Set while it is at rest: the revision of the blocks that it was last found to rest among. */
  restsAt: number | undefined;
  /** While a pickup is parked, nobody else takes from it, and it neither merges nor expires. */
  isHeld = false;
  /** The age before which each player who was refused it does not try again. */
  refusals: WeakMap<Player, number> | undefined;

  constructor(entityId: number, world: World, stack: ItemStack, launch: Launch, uuid: string) {
    this.entityId = entityId;
    this.uuid = uuid;
    this.world = world;
    this.body = new Body(launch.at, launch.velocity, ITEM_SIZE, ITEM_SIZE);
    this.stack = stack;
    this.delayTicks = launch.delayTicks;
  }

  get customName(): Component | undefined {
    return this.labels.customName ? parseLegacy(this.labels.customName) : undefined;
  }

  get name(): string {
    const { customName } = this;
    return customName ? toPlain(customName) : displayNameOf(this.stack.type);
  }

  get location(): Location {
    const { body, world } = this;
    return { x: body.x, y: body.y, z: body.z, yaw: 0, pitch: 0, world: world.name };
  }

  get box(): Box {
    return this.body.box;
  }

  /** Counts only while its chunk is loaded. */
  get ageTicks(): number {
    return this.condition.ticksLived;
  }

  set ageTicks(ticks: number) {
    this.condition.ticksLived = ticks;
  }

  appearance(): Update {
    return { kind: 'itemAppeared', item: this };
  }
}

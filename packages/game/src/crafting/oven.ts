import type { Compound } from '@yeow/storage';
import { Block } from '../building/blocks.ts';
import type { Housing, Works } from '../containers/index.ts';
import type { Drops } from '../drops/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Orbs } from '../orbs/index.ts';
import type { Recipes } from './recipes.ts';

/** Lost by each tick without a fire. */
export const COOLING_TICKS = 2;

/** Progress alone is saved this seldom, since a chunk that keeps changing is never unloaded. */
const TOUCH_EVERY_TICKS = 40;

export interface OvenParts {
  readonly materials: Materials;
  readonly recipes: Recipes;
  readonly drops: Drops;
  readonly orbs: Orbs;
  random(): number;
  wake(oven: Oven): void;
}

/** `idle` until its items change, and `stumped` until they or the recipes do. */
export type Activity = 'busy' | 'idle' | 'stumped';

/** A block that cooks its items. */
export abstract class Oven implements Works {
  readonly housing: Housing;
  protected readonly parts: OvenParts;
  #untouchedTicks = 0;

  constructor(housing: Housing, parts: OvenParts) {
    this.housing = housing;
    this.parts = parts;
  }

  abstract fields(): Compound;

  /** One tick's work. */
  protected abstract cook(): Activity;

  /** Its container is gone. */
  end(): void {}

  stir(): void {
    this.parts.wake(this);
  }

  step(): Activity {
    const activity = this.cook();
    if (activity === 'busy' ? ++this.#untouchedTicks >= TOUCH_EVERY_TICKS : this.#untouchedTicks > 0) {
      this.#untouchedTicks = 0;
      this.housing.touch();
    }
    return activity;
  }

  /** Read from its chunk, since a look through the world would keep that loaded. */
  protected get block(): Block {
    const { world, chunk, position } = this.housing;
    return new Block(this.parts.materials, world, position, chunk.get(position.x, position.y, position.z));
  }
}

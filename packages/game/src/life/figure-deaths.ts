import type { Log, Verdict } from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import type { Eventually } from '../actions/eventually.ts';
import type { Drops } from '../drops/index.ts';
import { audienceOf } from '../entities/index.ts';
import type { Figure, Figures } from '../figures/index.ts';
import type { Items } from '../items/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Orbs } from '../orbs/index.ts';
import { FALL_TICKS } from '../players/bodies.ts';
import { sendToAll } from '../players/session.ts';
import type { Dying } from './dying.ts';
import { lootOf } from './loot.ts';
import { remainsOf } from './remains.ts';
import type { Wounds } from './wounds.ts';

export interface FigureDeathParts {
  readonly events: Events;
  readonly figures: Figures;
  readonly drops: Drops;
  readonly orbs: Orbs;
  readonly items: Items;
  readonly materials: Materials;
  readonly log: Log;
  random(): number;
}

type Parts = FigureDeathParts & { readonly wounds: Wounds };

/** Figures leave their loot, tip over and are removed. */
export class FigureDeaths {
  readonly #parts: Parts;
  /** With the ticks left. */
  readonly #falling = new Map<Figure, number>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  raise(figure: Figure, dying: Dying): Eventually<Verdict<'entityDeath'>> {
    const { events, items, drops, orbs, wounds } = this.#parts;
    const { fate, killer } = dying;
    const isPlayerKill = killer?.kind === 'player' || wounds.attackerOf(figure)?.kind === 'player';
    const { stacks, gear, experience } = lootOf(figure, isPlayerKill, this.#parts);
    const shown = [...stacks, ...gear];
    return events.raise('entityDeath', {
      cause: fate.caller,
      fields: () => {
        const { world, x, y, z } = figure.location;
        return {
          ...{ entity: figure.uuid, entityType: figure.typeKey, entityName: figure.name, world, x, y, z },
          deathType: `minecraft:${fate.type}`,
          killer: killer?.uuid ?? null,
          projectile: fate.projectile?.uuid ?? null,
          drops: shown.flatMap((stack) => items.toPlugin(stack) ?? []),
          experience,
        };
      },
      settle: ({ cancelled, mods }) =>
        dying.conclude(cancelled, () => {
          const { world, location } = figure;
          const left = [...stacks, ...gear.filter((stack) => figure.gear.includes(stack))];
          drops.scatter(world, location, remainsOf(left, shown, mods.drops, this.#parts));
          const points = mods.experience ?? experience;
          if (points > 0) orbs.scatter(world, location, points);
          this.#fall(figure, gear);
        }),
    });
  }

  step(): void {
    for (const [figure, ticksLeft] of this.#falling) {
      if (ticksLeft > 1 && !figure.isRemoved) this.#falling.set(figure, ticksLeft - 1);
      else {
        this.#falling.delete(figure);
        if (!figure.isRemoved) sendToAll(audienceOf(figure), { kind: 'gestured', entity: figure, gesture: 'poof' });
        this.#parts.figures.remove(figure);
      }
    }
  }

  /** In the same step as its drops, so that one cut of the ledger has both. */
  #fall(figure: Figure, dropped: Figure['gear']): void {
    const { figures } = this.#parts;
    figure.health = 0;
    figure.stride = undefined;
    const kept = figure.gear.map((stack) => (dropped.includes(stack) ? undefined : stack));
    if (dropped.length > 0) figures.equip(figure, kept);
    figures.restyle(figure);
    sendToAll(audienceOf(figure), { kind: 'gestured', entity: figure, gesture: 'death' });
    this.#falling.set(figure, FALL_TICKS);
  }
}

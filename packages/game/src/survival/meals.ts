import type { EventFields } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { watch } from '../drops/event-fields.ts';
import type { Drops } from '../drops/index.ts';
import { playSound } from '../effects/sounds.ts';
import type { Windows } from '../inventories/index.ts';
import { type Items, isAlike } from '../items/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Player } from '../players/player.ts';
import type { PotionEffects } from '../potions/index.ts';
import type { Charges, ItemUses, Usage } from '../uses/index.ts';
import { effectsOfMeal, foodOf, isDrink, ticksToConsume, vesselOf } from './foods.ts';
import { FULL_FOOD, type Hunger } from './hunger.ts';
import type { Pacing } from './pacing.ts';

export interface MealParts {
  readonly events: Events;
  readonly materials: Materials;
  readonly items: Items;
  readonly windows: Windows;
  readonly drops: Drops;
  readonly uses: ItemUses;
  readonly charges: Charges;
  readonly potionEffects: PotionEffects;
  readonly hunger: Hunger;
  readonly pacing: Pacing;
  random(): number;
}

/** Eating and drinking. A player begins no meal while their last awaits a verdict. */
export class Meals {
  readonly #parts: MealParts;
  readonly #swallowing = new WeakSet<Player>();

  constructor(parts: MealParts) {
    this.#parts = parts;
    parts.uses.add({ suits: (stack) => ticksToConsume(stack) !== undefined, inAir: (usage) => this.#begin(usage) });
  }

  #begin({ player, hand, stack }: Usage): boolean {
    const { charges, pacing } = this.#parts;
    const durationTicks = ticksToConsume(stack);
    const hasAppetite = player.vitals.food < FULL_FOOD || !player.isMortal || (foodOf(stack)?.isAlwaysEdible ?? true);
    if (durationTicks === undefined || !hasAppetite || this.#swallowing.has(player)) return false;
    const complete = (): void => {
      this.#swallowing.add(player);
      const meal = this.#finish({ player, hand, stack: player.inventory.inHand(hand) ?? stack });
      pacing.detach(andThen(meal, () => this.#swallowing.delete(player)));
    };
    charges.begin({ player, hand, stack, durationTicks, complete });
    return true;
  }

  #finish(usage: Usage): Eventually<unknown> {
    const { events, items, windows } = this.#parts;
    const { player, hand, stack } = usage;
    const { inventory, deaths } = player;
    const slot = inventory.slotOf(hand);
    const isAsBefore = watch(player);
    let feeding: Eventually<unknown>;
    const outcome = events.raise('playerItemConsume', {
      fields: () => {
        const item = items.toPlugin(stack) as EventFields<'playerItemConsume'>['item'];
        return { ...player.asActor, itemType: stack.type.key, item, hand };
      },
      settle: ({ cancelled }) => {
        const isOvertaken = !isAsBefore() || player.deaths !== deaths || !isAlike(inventory.slots[slot], stack);
        if (cancelled || isOvertaken) windows.doubt(player, slot);
        else feeding = this.#consume(usage, slot);
        return isOvertaken ? OVERTAKEN : undefined;
      },
    });
    return andThen(outcome, () => feeding);
  }

  #consume({ player, stack }: Usage, slot: number): Eventually<unknown> {
    const { uses, materials, drops, potionEffects, hunger, random } = this.#parts;
    const { inventory, world, location } = player;
    uses.spend(player, slot);
    const vessel = player.isMortal ? vesselOf(stack) : undefined;
    const type = vessel && materials.get(vessel).item;
    if (type && inventory.slots[slot]) drops.give(player, { type, count: 1 });
    else if (type) inventory.set(slot, { type, count: 1 });
    playSound(world, location, isDrink(stack) ? 'entity.generic.drink' : 'entity.player.burp', { volume: 0.5 });

    const food = foodOf(stack);
    const feeding = food && hunger.feed(player, food.nutrition, food.saturation);
    if (stack.type.name === 'milk_bucket') potionEffects.clear(player);
    if (stack.type.name === 'honey_bottle') potionEffects.remove(player, 'minecraft:poison');
    potionEffects.administer(player, effectsOfMeal(stack, random));
    player.session.send({ kind: 'consumed', player });
    return feeding;
  }
}

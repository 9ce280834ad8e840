import type { Materials } from '../materials/materials.ts';
import type { Mechanic } from '../mechanic.ts';
import { type BurningParts, burn } from './burning.ts';
import { Contacts } from './contacts.ts';
import { type FallParts, Falls } from './falls.ts';
import { type HazardParts, Hazards } from './hazards.ts';
import { Hunger, type HungerParts } from './hunger.ts';
import { type MealParts, Meals } from './meals.ts';
import { Pacing, type PacingParts } from './pacing.ts';
import { definePulses } from './pulses.ts';

type Needs = BurningParts & FallParts & HazardParts & HungerParts & MealParts & PacingParts;
type Parts = Omit<Needs, 'contacts' | 'pacing' | 'hunger'> & { readonly materials: Materials };

/** Hunger, eating, healing and what the world does to a body. */
export class Survival implements Mechanic {
  readonly #parts: Needs;
  readonly #hazards: Hazards;

  constructor(given: Parts) {
    const shared = { ...given, contacts: new Contacts(given.materials), pacing: new Pacing(given) };
    const parts = { ...shared, hunger: new Hunger(shared) };
    this.#parts = parts;
    this.#hazards = new Hazards(parts);
    new Falls(parts);
    new Meals(parts);
    definePulses(parts);
  }

  step(): void {
    this.#parts.pacing.step();
    burn(this.#parts);
    this.#hazards.step();
    this.#parts.hunger.step();
  }
}

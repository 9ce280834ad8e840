import type { Compound } from '@yeow/storage';
import type { Housing } from '../containers/index.ts';
import type { Plan } from '../inventories/plan.ts';
import { Slot } from '../inventories/slot.ts';
import type { Panel } from '../inventories/stash.ts';
import { type ItemStack, isAlike, stackSizeOf, withCount } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import type { Point } from '../world/dimensions.ts';
import { type FurnaceRecord, readFurnace, writeFurnace } from './furnace-record.ts';
import { type Activity, COOLING_TICKS, Oven, type OvenParts } from './oven.ts';
import type { Cooker, Cooking } from './recipe.ts';
import { burnTicksOf, remainderOf } from './vanilla/fuels.ts';
import { typeNamed } from './vanilla/names.ts';

/** Further kinds of recipe earn nothing, until a player takes from the output. */
const MAX_USED_RECIPES = 64;

/** A furnace, a blast furnace or a smoker. */
export class Furnace extends Oven implements Panel {
  readonly panel = this;
  readonly slots: readonly [input: Slot, fuel: Slot, output: Slot];
  readonly #cooker: Cooker;
  readonly #record: FurnaceRecord;
  /** What the progress is that of. */
  #input: ItemStack | undefined;
  #recipe: Cooking | undefined;
  #recipesRevision: number | undefined;

  constructor(cooker: Cooker, housing: Housing, parts: OvenParts) {
    super(housing, parts);
    const { container, nbt } = housing;
    this.slots = [new Slot(container, 0, 'any'), new Slot(container, 1, 'fuel'), new Slot(container, 2, 'result')];
    this.#cooker = cooker;
    this.#record = readFurnace(nbt);
    this.#input = this.slots[0].stack;
  }

  get gauges(): number[] {
    const { litTicks, fuelTicks, cookedTicks, recipeTicks } = this.#record;
    return [litTicks, fuelTicks, cookedTicks, recipeTicks];
  }

  fields(): Compound {
    return writeFurnace(this.#record, this.housing.dataVersion);
  }

  slotFor({ type }: ItemStack): Slot | undefined {
    if (this.parts.recipes.cooking(this.#cooker, type)) return this.slots[0];
    return burnTicksOf(type) > 0 ? this.slots[1] : undefined;
  }

  noteClick(player: Player, plan: Plan): void {
    if (plan.changes.has(this.slots[2])) this.#payOut(player.location);
  }

  override stir(): void {
    const { stack } = this.slots[0];
    if (!isAlike(stack, this.#input)) {
      this.#record.cookedTicks = 0;
      this.#recipesRevision = undefined;
    }
    this.#input = stack;
    super.stir();
  }

  /** One that was broken has spilled its items, and one that a plugin replaced has not. */
  override end(): void {
    const { world, chunk, container } = this.housing;
    const isLoaded = world.isOpen && world.chunks.peek(chunk.x, chunk.z) === chunk;
    const { block } = this;
    if (isLoaded && !block.type.entity && !container.slots.some(Boolean)) this.#payOut(block.center);
  }

  protected cook(): Activity {
    const record = this.#record;
    const wasLit = record.litTicks > 0;
    if (wasLit) record.litTicks--;
    const recipe = this.#currentRecipe();
    const canCook = recipe !== undefined && this.#hasRoomFor(recipe.result);
    if (canCook && record.litTicks === 0) this.#kindle();
    const isLit = record.litTicks > 0;
    if (!isLit) record.cookedTicks = Math.max(0, record.cookedTicks - COOLING_TICKS);
    else if (!canCook) record.cookedTicks = 0;
    else if (++record.cookedTicks >= recipe.ticks) this.#finish(recipe);
    if (isLit !== wasLit) this.#show(isLit);
    if (isLit || record.cookedTicks > 0) return 'busy';
    return this.#input && !recipe ? 'stumped' : 'idle';
  }

  #currentRecipe(): Cooking | undefined {
    const { recipes } = this.parts;
    if (this.#recipesRevision !== recipes.revision) {
      this.#recipesRevision = recipes.revision;
      this.#recipe = this.#input && recipes.cooking(this.#cooker, this.#input.type);
      this.#record.recipeTicks = this.#recipe?.ticks ?? 0;
    }
    return this.#recipe;
  }

  #hasRoomFor(result: ItemStack): boolean {
    const there = this.slots[2].stack;
    return !there || (isAlike(there, result) && there.count + result.count <= stackSizeOf(there));
  }

  #kindle(): void {
    const slot = this.slots[1];
    const fuel = slot.stack;
    const ticks = Math.floor((fuel ? burnTicksOf(fuel.type) : 0) / (this.#cooker === 'furnace' ? 1 : 2));
    if (!fuel || ticks === 0) return;
    this.#record.litTicks = this.#record.fuelTicks = ticks;
    slot.set(withCount(fuel, fuel.count - 1) ?? remainderOf(fuel.type));
  }

  #finish({ key, result }: Cooking): void {
    const [input, fuel, output] = this.slots;
    const { used } = this.#record;
    const raw = input.stack as ItemStack;
    this.#record.cookedTicks = 0;
    if (used.has(key) || used.size < MAX_USED_RECIPES) used.set(key, Math.min(2 ** 31 - 1, (used.get(key) ?? 0) + 1));
    input.set(withCount(raw, raw.count - 1));
    output.set(withCount(result, result.count + (output.stack?.count ?? 0)));
    if (raw.type.name === 'wet_sponge' && fuel.stack?.type.name === 'bucket' && fuel.stack.count === 1) {
      fuel.set({ type: typeNamed('water_bucket'), count: 1 });
    }
  }

  #show(lit: boolean): void {
    const { world, chunk, position } = this.housing;
    world.write(chunk, position.x, position.y, position.z, this.block.with({ lit }).state);
    this.housing.touch();
  }

  /** A fraction of a point is the chance of a whole one. */
  #payOut(at: Point): void {
    const { recipes, orbs, random } = this.parts;
    let earned = 0;
    for (const [key, count] of this.#record.used) {
      const recipe = recipes.find(key);
      if (recipe && 'experience' in recipe) earned += recipe.experience * count;
    }
    this.#record.used.clear();
    const points = earned > 0 ? Math.floor(earned + random()) : 0;
    if (points > 0) orbs.scatter(this.housing.world, at, points);
  }
}

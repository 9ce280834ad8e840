import { type Caller, type CheckedParams, TaskError } from '@yeow/catalogue';
import { type ItemStack, type Items, stackSizeOf } from '../items/index.ts';
import type { ItemType, Materials } from '../materials/materials.ts';
import { COOKERS, type Ingredient, type Recipe, type Shaped, trimmed } from './recipe.ts';

type Definition = CheckedParams<'recipe.add'>;

const GRID_WIDTH = 3;
/** A furnace saves and shows its times in 16 bits. */
const MAX_COOKING_TICKS = 32_767;
const MAX_EXPERIENCE = 1000;

export interface DefinitionParts {
  readonly materials: Materials;
  readonly items: Items;
}

export function recipeKeyOf(spelling: string): string {
  const key = spelling.trim().toLowerCase();
  return key.includes(':') ? key : `yeow:${key}`;
}

/** Reads a plugin's recipe. Undefined for an unknown type, and a `TaskError` for anything else that is wrong. */
export function recipeFrom(definition: Definition, parts: DefinitionParts, caller: Caller): Recipe | undefined {
  const kind = (['shaped', 'shapeless', ...COOKERS] as const).find((each) => each === definition.type);
  if (!kind) return undefined;
  const key = recipeKeyOf(definition.key);
  if (!/^[a-z0-9_.-]+:[a-z0-9_./-]+$/.test(key)) {
    const hint = 'Use letters, digits and _ . - /, with one colon after a namespace';
    throw new TaskError(`${JSON.stringify(definition.key)} is no key for a recipe. ${hint}`);
  }
  const reader = new Reader(key, definition, parts);
  const made = { key, result: reader.result(caller), group: definition.group ?? undefined };
  if (kind === 'shaped') return { kind, ...made, ...reader.shape() };
  if (kind === 'shapeless') return { kind, ...made, cells: reader.list() };
  return { kind, ...made, ...reader.cooking(kind === 'campfire' ? 600 : 200) };
}

class Reader {
  readonly #key: string;
  readonly #definition: Definition;
  readonly #parts: DefinitionParts;

  constructor(key: string, definition: Definition, parts: DefinitionParts) {
    this.#key = key;
    this.#definition = definition;
    this.#parts = parts;
  }

  result(caller: Caller): ItemStack {
    const { result } = this.#definition;
    this.#type('result', result.type);
    const stack = this.#parts.items.fromPlugin({ ...result, amount: 1 }, caller) as ItemStack;
    return { ...stack, count: this.#within('result.amount', result.amount, 1, stackSizeOf(stack)) };
  }

  shape(): Pick<Shaped, 'width' | 'cells'> {
    const { shape, ingredients } = this.#definition;
    const rows = (shape ?? []).slice(0, GRID_WIDTH + 1).map((row) => [...row.slice(0, 4 * GRID_WIDTH)]);
    const width = rows[0]?.length ?? 0;
    if (width < 1 || Math.max(width, rows.length) > GRID_WIDTH || rows.some(({ length }) => length !== width)) {
      this.#refuse('"shape" must be 1 to 3 rows of the same length, each of 1 to 3 characters');
    }
    if (!ingredients || Array.isArray(ingredients)) {
      this.#refuse('"ingredients" must give an item for each character of "shape", such as {"s": "stick"}');
    }
    const symbols = rows.flat();
    const stray = Object.keys(ingredients).find((symbol) => symbol === ' ' || !symbols.includes(symbol));
    if (stray === ' ') this.#refuse('a space in "shape" is an empty slot, and cannot be among "ingredients"');
    if (stray !== undefined) this.#refuse(`"ingredients" has ${quoted(stray)}, which is not in "shape"`);
    const cells = symbols.map((symbol) => {
      if (symbol === ' ') return undefined;
      const name = ingredients[symbol];
      if (name === undefined) this.#refuse(`"shape" has ${quoted(symbol)}, which "ingredients" lacks`);
      return this.#ingredient(`ingredients.${symbol}`, name);
    });
    if (!cells.some(Boolean)) this.#refuse('"shape" has only spaces');
    return trimmed(cells, width);
  }

  list(): Ingredient[] {
    const { ingredients } = this.#definition;
    if (!Array.isArray(ingredients)) this.#refuse('"ingredients" must be a list of items');
    const cells: Ingredient[] = [];
    const most = GRID_WIDTH ** 2;
    for (const [at, entry] of ingredients.entries()) {
      const { type, amount } = typeof entry === 'string' ? { type: entry, amount: 1 } : entry;
      const count = this.#within(`ingredients[${at}].amount`, amount, 1, most);
      cells.push(...new Array(count).fill(this.#ingredient(`ingredients[${at}]`, type)));
      if (cells.length > most) break;
    }
    if (cells.length < 1 || cells.length > most) this.#refuse(`"ingredients" must come to 1 to ${most} items`);
    return cells;
  }

  cooking(usualTicks: number) {
    const { input, experience, cookingTime } = this.#definition;
    if (!input) this.#refuse('"input" is missing');
    return {
      cells: [this.#ingredient('input', input)] as const,
      experience: this.#within('experience', experience, 0, MAX_EXPERIENCE),
      ticks: this.#within('cookingTime', cookingTime ?? usualTicks, 1, MAX_COOKING_TICKS),
    };
  }

  #ingredient(field: string, name: string): Ingredient {
    return new Set([this.#type(field, name)]);
  }

  #type(field: string, name: string): ItemType {
    const type = this.#parts.materials.find(name)?.item;
    if (!type || type.name === 'air') this.#refuse(`"${field}" must be an item, not ${quoted(name)}`);
    return type;
  }

  #within(field: string, value: number, min: number, max: number): number {
    if (value < min || value > max) this.#refuse(`"${field}" must be from ${min} to ${max}, not ${value}`);
    return value;
  }

  #refuse(why: string): never {
    throw new TaskError(`Recipe ${this.#key}: ${why}`);
  }
}

const quoted = (text: string): string => JSON.stringify(text.slice(0, 100));

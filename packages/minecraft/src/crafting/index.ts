import type { BookEntry, Controls, Cooker, CraftingUpdate, GridRecipe, Ingredient } from '@yeow/game';
import { toDroppedSlot } from '../items/index.ts';
import type { Listeners, PacketTable } from '../play/packet.ts';
import { data } from '../wire/protocol.ts';

/** The names of the client's sets of items. */
const INPUT_SETS: Readonly<Record<Cooker, string>> = {
  furnace: 'minecraft:furnace_input',
  blast: 'minecraft:blast_furnace_input',
  smoker: 'minecraft:smoker_input',
  campfire: 'minecraft:campfire_input',
};

const REDSTONE =
  /redstone|piston|rail$|door$|_(button|pressure_plate|fence_gate|bulb)$|^(lever|repeater|comparator|observer|hopper|dispenser|dropper|crafter|tnt|target|daylight_detector|tripwire_hook)$/;

const idsOf = (ingredient: Ingredient): number[] => [...ingredient].map(({ id }) => id);
const itemShown = (id: number | undefined) => ({ type: 'item', data: id });

function ingredientShown(ingredient: Ingredient | undefined): object {
  return ingredient ? { type: 'composite', data: idsOf(ingredient).map(itemShown) } : { type: 'empty' };
}

function displayOf(recipe: GridRecipe): object {
  const shown = {
    ingredients: recipe.cells.map(ingredientShown),
    // Without its large components, so that many fit in a packet.
    result: { type: 'item_stack', data: toDroppedSlot(recipe.result) },
    craftingStation: itemShown(data.itemsByName.crafting_table?.id),
  };
  if (recipe.kind === 'shapeless') return { type: 'crafting_shapeless', data: shown };
  const { width, cells } = recipe;
  return { type: 'crafting_shaped', data: { width, height: cells.length / width, ...shown } };
}

/** minecraft-data does not say which tab a recipe is on. */
function tabOf({ result: { type } }: GridRecipe): string {
  if (type.maxDurability > 0) return 'crafting_equipment';
  if (REDSTONE.test(type.name)) return 'crafting_redstone';
  return type.places?.isSolid && !type.places.entity ? 'crafting_building_blocks' : 'crafting_misc';
}

function entryOf({ id, recipe, groupId }: BookEntry): object {
  const craftingRequirements = recipe.cells.flatMap((ingredient) => (ingredient ? { ids: idsOf(ingredient) } : []));
  const group = groupId === undefined ? 0 : groupId + 1;
  return {
    recipe: { displayId: id, display: displayOf(recipe), group, category: tabOf(recipe), craftingRequirements },
    flags: { notification: false, highlight: false },
  };
}

export const craftingPackets: PacketTable<CraftingUpdate> = {
  cookables: ({ inputs }) => {
    const recipes = [...inputs].map(([cooker, types]) => ({ name: INPUT_SETS[cooker], items: idsOf(types) }));
    return [['declare_recipes', { recipes, stoneCutterRecipes: [] }]];
  },
  recipesListed: ({ entries, isFirst }) => [['recipe_book_add', { entries: entries.map(entryOf), replace: isFirst }]],
  recipeOutlined: ({ windowId, recipe }) => [['craft_recipe_response', { windowId, recipeDisplay: displayOf(recipe) }]],
};

interface CraftingPackets {
  recipe_book: { bookOpen: boolean };
  craft_recipe_request: { windowId: number; recipeId: number; makeAll: boolean };
}

export const craftingListeners = (controls: Controls): Listeners<CraftingPackets> => ({
  recipe_book: ({ bookOpen }) => {
    if (bookOpen) controls.openRecipeBook();
  },
  craft_recipe_request: ({ windowId, recipeId, makeAll }) => controls.pickRecipe(windowId, recipeId, makeAll),
});

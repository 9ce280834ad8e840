export * from './crafting.ts';
export type { Cooker, GridRecipe, Ingredient } from './recipe.ts';
export * from './recipes.ts';
export * from './tasks.ts';
export type * from './updates.ts';

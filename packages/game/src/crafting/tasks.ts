import type { GameTasks } from '@yeow/catalogue';
import { type DefinitionParts, recipeFrom, recipeKeyOf } from './definitions.ts';
import type { Recipes } from './recipes.ts';

export function recipeTasks(parts: DefinitionParts & { readonly recipes: Recipes }) {
  const { recipes, materials } = parts;
  return {
    'recipe.add': (definition, caller) => {
      const recipe = recipeFrom(definition, parts, caller);
      if (recipe) recipes.add(recipe, caller);
      return recipe !== undefined;
    },
    'recipe.remove': ({ key }, caller) => recipes.remove(recipeKeyOf(key), caller),
    'recipe.getForItem': ({ item }) => {
      const type = materials.find(item.type)?.item;
      return type ? recipes.making(type).map(({ key }) => key) : [];
    },
  } satisfies Partial<GameTasks>;
}

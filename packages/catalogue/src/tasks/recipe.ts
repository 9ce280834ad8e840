import type { TaskFamily } from '../declare.ts';
import { item } from '../item.ts';
import { bool, dictionary, done, either, int, list, number, optional, string, withDefault } from '../shapes.ts';
import { key } from '../values.ts';

export const recipeTasks = {
  'recipe.add': {
    doc: '`type` is `shaped`, `shapeless`, `furnace`, `blast`, `smoker` or `campfire`, and any other gives false. A bare key gets the namespace `yeow`, and a key that is taken is replaced. Ingredients match by type alone. `cookingTime` is 1 to 32,767 ticks, by default 200, or 600 on a campfire. A plugin may have 2,048, which go when it is unloaded.',
    params: {
      type: string,
      key,
      result: item,
      shape: optional(list(string)),
      ingredients: optional(either(dictionary(key), list(either(key, item)))),
      group: optional(string),
      input: optional(key),
      experience: withDefault(number, 0),
      cookingTime: optional(int),
    },
    result: bool,
  },
  'recipe.remove': {
    doc: "A bare key gets the namespace `yeow`. One of vanilla's comes back when the plugin is unloaded.",
    params: { key },
    result: done,
  },
  'recipe.getForItem': { doc: 'The keys of the recipes that make its type.', params: { item }, result: list(key) },
} as const satisfies TaskFamily<'recipe'>;

import { type ItemType, sharedMaterials } from '../../materials/materials.ts';
import type { Ingredient } from '../recipe.ts';

export const COLORS =
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black'.split(' ');

/** The woods that burn, as part of a pattern. */
export const WOOD = '(oak|spruce|birch|jungle|acacia|cherry|dark_oak|pale_oak|mangrove)';

export const typeNamed = (name: string): ItemType => sharedMaterials().get(name).item as ItemType;

/** The types whose whole name fits the pattern. */
export function typesLike(pattern: string): Ingredient {
  const names = new RegExp(`^(${pattern})$`);
  return new Set(sharedMaterials().items.filter(({ name }) => names.test(name)));
}

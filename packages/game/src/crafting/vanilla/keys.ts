/** Where vanilla's key is not what `keyOf` works out. */
const IRREGULAR: Readonly<Record<string, string>> = {
  black_dye_from_ink_sac: 'black_dye',
  blue_dye_from_lapis_lazuli: 'blue_dye',
  bone_meal_from_bone: 'bone_meal',
  copper_ingot_from_copper_block: 'copper_ingot',
  copper_ingot_from_copper_nugget: 'copper_ingot_from_nuggets',
  cyan_dye_from_blue_green_dye: 'cyan_dye',
  decorated_pot: 'decorated_pot_simple',
  firework_rocket: 'firework_rocket_simple',
  gold_ingot_from_gold_nugget: 'gold_ingot_from_nuggets',
  gray_dye_from_black_white_dye: 'gray_dye',
  iron_ingot_from_iron_nugget: 'iron_ingot_from_nuggets',
  magenta_dye_from_blue_red_pink_dye: 'magenta_dye_from_blue_red_pink',
  magenta_dye_from_purple_pink_dye: 'magenta_dye_from_purple_and_pink',
  netherite_ingot_from_netherite_scrap_gold_ingot: 'netherite_ingot',
  orange_dye_from_red_yellow_dye: 'orange_dye_from_red_yellow',
  red_dye_from_red_tulip: 'red_dye_from_tulip',
  white_dye_from_bone_meal: 'white_dye',
};

/** The results whose keys tell their several recipes apart by what they are made from. */
const BY_SOURCE = /_dye$|_ingot$|_stew$|^(mossy_cobblestone|mossy_stone_bricks|sugar|bone_meal|white_wool)$/;

/** minecraft-data has no keys. This takes the names of a recipe's ingredients, and of each other one's for the result. */
export function keyOf(result: string, inputs: readonly string[], others: readonly (readonly string[])[]): string {
  const name = nameOf(result, inputs, others);
  return `minecraft:${IRREGULAR[name] ?? name}`;
}

function nameOf(result: string, inputs: readonly string[], others: readonly (readonly string[])[]): string {
  if (result.startsWith('waxed_') && inputs.includes('honeycomb')) return `${result}_from_honeycomb`;
  if (isRecoloring(result, inputs)) return `dye_${result}`;
  if (result.endsWith('_pane') && inputs.includes('glass_pane')) return `${result}_from_glass_pane`;
  if (result === 'stick' && inputs.includes('bamboo')) return 'stick_from_bamboo_item';
  if (others.length === 0 || !BY_SOURCE.test(result)) return result;
  const own = [...new Set(inputs)].filter((input) => !others.every((other) => other.includes(input)));
  return `${result}_from_${own.join('_').replaceAll('_dye_', '_')}`;
}

export function isRecoloring(result: string, inputs: readonly string[]): boolean {
  return /_(wool|carpet|bed|harness)$/.test(result) && inputs.some((input) => input.endsWith('_dye'));
}

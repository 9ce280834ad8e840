import type { Block } from '../building/blocks.ts';
import { enchantmentLevel, type ItemStack } from '../items/index.ts';
import type { Materials } from '../materials/materials.ts';
import { listedDrops } from './block-data.ts';
import { type Harvest, LOOT_RULES, type Loot } from './loot-rules.ts';
import { Luck } from './luck.ts';

export function harvestOf({ name, properties }: Block, tool: ItemStack | undefined, random: () => number): Harvest {
  return {
    name: name.replace(/(?<=^|_)wall_/, ''),
    state: properties,
    tool: tool?.type.name,
    isSilky: enchantmentLevel(tool, 'silk_touch') > 0,
    luck: new Luck(random, enchantmentLevel(tool, 'fortune')),
  };
}

/** What a block drops, given that the tool is good enough. */
export function lootOf(materials: Materials, harvest: Harvest): ItemStack[] {
  const rule = LOOT_RULES.find(([names]) => names.test(harvest.name))?.[1];
  return Object.entries(rule ? rule(harvest) : listedLoot(materials, harvest)).flatMap(([name, count]) => {
    const type = materials.find(name)?.item;
    return type && count > 0 ? [{ type, count }] : [];
  });
}

function listedLoot(materials: Materials, { name, isSilky }: Harvest): Loot {
  const listed = listedDrops(name);
  if (!listed) {
    const { hardness, isReplaceable } = materials.block(name);
    return hardness < 0 || isReplaceable ? {} : { [name]: 1 };
  }
  const drops = listed.filter(({ silkTouch, noSilkTouch }) => !(isSilky ? noSilkTouch : silkTouch));
  return Object.fromEntries(drops.map(({ item, stackSizeRange }) => [item, stackSizeRange[0] ?? 1]));
}

import minecraftData from 'minecraft-data';
import { MINECRAFT_VERSION } from '../materials/materials.ts';

const data = minecraftData(MINECRAFT_VERSION);
type BlockData = (typeof data.blocksArray)[number];

const TOOLS = ['axe', 'hoe', 'pickaxe', 'shovel'];
const TIERS = ['wooden', 'gold', 'stone', 'copper', 'iron', 'diamond', 'netherite'];

/** Block names by the tags that tools go by. Clients are sent these, and so dig as fast as the server reckons. */
export const DIG_TAGS: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ...TOOLS.map((tool) => [`mineable/${tool}`, where((block) => isMineable(block, tool))] as const),
  ...TIERS.map((tier) => [`incorrect_for_${tier}_tool`, where((block) => outranks(block, tier))] as const),
  ['leaves', ofMaterial('leaves')],
  ['wool', ofMaterial('wool')],
  ['sword_efficient', ofMaterial('leaves', 'plant', 'gourd')],
  ['sword_instantly_mines', ofMaterial('sword_instantly_mines')],
]);

/** Whether a block drops nothing without the right tool. */
export const needsTool = (block: string): boolean => data.blocksByName[block]?.harvestTools !== undefined;

/** How much faster than a hand a pickaxe, axe, shovel or hoe digs what it is made for. */
export function speedOfTool(itemId: number, tool: string): number {
  return data.materials[`mineable/${tool}`]?.[itemId] ?? 1;
}

/** Undefined for the blocks of 1.21 and later, and for wall forms. Its chances and counts cannot be trusted. */
export const listedDrops = (block: string) => data.blockLoot[block]?.drops;

function where(matches: (block: BlockData) => boolean): Set<string> {
  return new Set(data.blocksArray.filter(matches).map((block) => block.name));
}

function materialsOf(block: BlockData): string[] {
  return block.material?.split(';') ?? [];
}

function ofMaterial(...materials: string[]): Set<string> {
  return where((block) => materialsOf(block).some((material) => materials.includes(material)));
}

function isMineable(block: BlockData, tool: string): boolean {
  // minecraft-data files a block under the first rule that a tool has for it, which hides these two groups.
  const materials = materialsOf(block);
  if (materials.includes('incorrect_for_wooden_tool')) return tool === 'pickaxe';
  if (block.name === 'bamboo') return tool === 'axe';
  return materials.includes(`mineable/${tool}`);
}

/** Whether the block drops for some pickaxe, but not for this tier's. */
function outranks(block: BlockData, tier: string): boolean {
  const dropsFor = (tool: string): boolean => block.harvestTools?.[data.itemsByName[tool]?.id ?? -1] === true;
  return dropsFor('netherite_pickaxe') && !dropsFor(`${tier === 'gold' ? 'golden' : tier}_pickaxe`);
}

import { data } from '../wire/protocol.ts';

type Block = (typeof data.blocksArray)[number];

const TOOLS = ['axe', 'hoe', 'pickaxe', 'shovel'];
const TOOL_TIERS = ['wooden', 'gold', 'stone', 'copper', 'iron', 'diamond', 'netherite'];

/** Block names by tag. The client reads these to predict climbing and how fast a tool digs. */
export function blockTags(): Record<string, string[]> {
  return {
    ...Object.fromEntries(TOOLS.map((tool) => [`mineable/${tool}`, where((block) => isMineable(block, tool))])),
    ...Object.fromEntries(TOOL_TIERS.map((tier) => [`incorrect_for_${tier}_tool`, where((b) => outranks(b, tier))])),
    leaves: ofMaterial('leaves'),
    wool: ofMaterial('wool'),
    sword_efficient: ofMaterial('leaves', 'plant', 'gourd'),
    sword_instantly_mines: ofMaterial('sword_instantly_mines'),
    climbable: where(({ name }) => /^(ladder|scaffolding|vine|(cave|twisting|weeping)_vines(_plant)?)$/.test(name)),

    // A placed fence, wall or pane is drawn joined to its neighbours by these.
    fences: where(({ name }) => name.endsWith('_fence')),
    wooden_fences: where(({ name }) => name.endsWith('_fence') && name !== 'nether_brick_fence'),
    walls: where(({ name }) => name.endsWith('_wall')),

    // Named by dimension types and enchantments.
    infiniburn_overworld: ['netherrack', 'magma_block'],
    infiniburn_nether: ['netherrack', 'magma_block'],
    infiniburn_end: ['netherrack', 'magma_block', 'bedrock'],
    soul_speed_blocks: ['soul_sand', 'soul_soil'],
    lightning_rods: where(({ name }) => name.endsWith('lightning_rod')),
    blocks_wind_charge_explosions: ['barrier', 'bedrock'],
  };
}

function where(matches: (block: Block) => boolean): string[] {
  return data.blocksArray.filter(matches).map((block) => block.name);
}

function materialsOf(block: Block): string[] {
  return block.material?.split(';') ?? [];
}

function ofMaterial(...materials: string[]): string[] {
  return where((block) => materialsOf(block).some((material) => materials.includes(material)));
}

function isMineable(block: Block, tool: string): boolean {
  // minecraft-data files a block under the first rule that a tool has for it, which hides these two groups.
  const materials = materialsOf(block);
  if (materials.includes('incorrect_for_wooden_tool')) return tool === 'pickaxe';
  if (block.name === 'bamboo') return tool === 'axe';
  return materials.includes(`mineable/${tool}`);
}

/** Whether the block drops for some pickaxe, but not for this tier's. */
function outranks(block: Block, tier: string): boolean {
  const dropsFor = (tool: string): boolean => block.harvestTools?.[data.itemsByName[tool]?.id ?? -1] === true;
  return dropsFor('netherite_pickaxe') && !dropsFor(`${tier === 'gold' ? 'golden' : tier}_pickaxe`);
}

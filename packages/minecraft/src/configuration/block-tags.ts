import { DIG_TAGS } from '@yeow/game';
import { data } from '../wire/protocol.ts';

type Block = (typeof data.blocksArray)[number];

/** Block names by tag. The client reads these to predict climbing and how fast a tool digs. */
export function blockTags(): Record<string, string[]> {
  return {
    ...Object.fromEntries(DIG_TAGS.entries().map(([tag, names]) => [tag, [...names]])),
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

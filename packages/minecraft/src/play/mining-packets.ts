import type { MiningUpdate } from '@yeow/game';
import type { PacketTable } from './packet.ts';

const NO_CRACKS = -1;
const BONE_MEAL_EFFECT = 1505;
const BONE_MEAL_PARTICLES = 15;

export const miningPackets: PacketTable<MiningUpdate> = {
  cracked: ({ player, position, stage = NO_CRACKS }) => [
    ['block_break_animation', { entityId: player.entityId, location: position, destroyStage: stage }],
  ],
  knack({ player, knack }) {
    const properties = [
      { key: 'mining_efficiency', value: knack.efficiency, modifiers: [] },
      { key: 'submerged_mining_speed', value: knack.underWater, modifiers: [] },
    ];
    return [['entity_update_attributes', { entityId: player.entityId, properties }]];
  },
  fertilized: ({ position }) => [
    ['world_event', { effectId: BONE_MEAL_EFFECT, location: position, data: BONE_MEAL_PARTICLES, global: false }],
  ],
};

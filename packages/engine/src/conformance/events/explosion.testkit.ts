import type { EventCases } from '../event-driver.testkit.ts';

const CENTRE = { x: 12.5, y: -60, z: 12.5 };
const BELOW = { x: 12, y: -61, z: 12 };
const BESIDE = { ...BELOW, x: 13 };

const crater = {
  outcome: ({ blockAt, alex }) => [blockAt(BELOW), blockAt(BESIDE), alex.got('explosion').length],
  allowed: ['air', 'air', 1],
  cancelled: ['grass_block', 'grass_block', 0],
  mods: { blocks: { to: [BELOW], gives: ['air', 'grass_block', 1] } },
};

export default {
  entityExplode: {
    prepare: ({ spawn, alex }) => ({ tnt: spawn('tnt', { ...CENTRE, fuse: 2, shooter: alex.uuid }) }),
    play: ({ tick }) => tick(3),
    fields: ({ tnt, alex }) => ({ entity: tnt, entityType: 'minecraft:tnt', source: alex.uuid, power: 4 }),
    ...crater,
  },
  blockExplode: {
    play: ({ task }) => task('world.createExplosion', CENTRE),
    fields: () => ({ block: 'minecraft:air', x: 12, y: -60, z: 12, source: null, power: 4 }),
    ...crater,
  },
} satisfies EventCases;

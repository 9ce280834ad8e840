import type { EventCases } from '../event-driver.testkit.ts';
import { GROUND, SPOT } from '../scene.testkit.ts';

/** From Alex's eyes to the middle of the top of `GROUND`. */
const PITCH = 39;
const BESIDE = { ...SPOT, x: 1 };

export default {
  playerBucketFill: {
    prepare({ put, give, alex }) {
      put('water', GROUND);
      give(alex, '1 bucket');
    },
    play: ({ alex }) => alex.use(0, PITCH),
    fields: ({ alex }) => ({ player: alex.uuid, bucket: 'minecraft:bucket', fluid: 'minecraft:water', ...GROUND }),
    outcome: ({ alex }) => [alex.blockAt(GROUND), alex.slots()[36]],
    allowed: ['air', '1 water_bucket'],
    cancelled: ['water', '1 bucket'],
  },
  playerBucketEmpty: {
    prepare: ({ give, alex }) => give(alex, '1 water_bucket'),
    play: ({ alex }) => alex.use(0, PITCH),
    fields: ({ alex }) => ({ player: alex.uuid, bucket: 'minecraft:water_bucket', fluid: 'minecraft:water', ...SPOT }),
    outcome: ({ alex }) => [alex.blockAt(SPOT), alex.slots()[36]],
    allowed: ['water', '1 bucket'],
    cancelled: ['air', '1 water_bucket'],
  },
  fluidFlow: {
    prepare: ({ put }) => put('water'),
    play: ({ tick }) => tick(7),
    fields: () => ({ fluid: 'minecraft:water', block: 'minecraft:air', ...BESIDE, source: SPOT }),
    outcome: ({ blockAt, alex }) => [blockAt(BESIDE), alex.blockAt(BESIDE) ?? 'air'],
    allowed: ['water', 'water'],
    cancelled: ['air', 'air'],
  },
} satisfies EventCases;

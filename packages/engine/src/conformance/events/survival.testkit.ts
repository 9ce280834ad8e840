import { ADVANCEMENT, criteriaSeen } from '../advancement.testkit.ts';
import type { EventCases } from '../event-driver.testkit.ts';

const meal = {
  prepare({ task, give, alex }) {
    task('player.setFood', { uuid: alex.uuid, value: 10 });
    give(alex, '2 bread');
  },
  play({ alex, tick }) {
    alex.use();
    return tick(33);
  },
  outcome: ({ alex }) => [alex.food(), alex.slots()[36]],
  allowed: [15, '1 bread'],
};

const orb = {
  async play({ spawn, tick }) {
    spawn('experience_orb', { x: 0.2, z: 0.5, experience: 7 });
    await tick(5);
  },
  outcome: ({ alex }) => [alex.last('experience').level, alex.all('experience_orb')],
  allowed: [1, []],
};

export default {
  playerItemConsume: {
    ...meal,
    fields: ({ alex }) => ({ player: alex.uuid, itemType: 'minecraft:bread', hand: 'main' }),
    cancelled: [10, '2 bread'],
  },
  foodLevelChange: {
    ...meal,
    fields: ({ alex }) => ({ player: alex.uuid, oldFoodLevel: 10, newFoodLevel: 15 }),
    cancelled: [10, '1 bread'],
    mods: { newFoodLevel: { to: 12.5, gives: [12, '1 bread'] } },
  },
  entityRegainHealth: {
    prepare: ({ task, alex }) => task('player.setHealth', { uuid: alex.uuid, value: 10 }),
    play: ({ tick }) => tick(11),
    fields: ({ alex }) => ({ entity: alex.uuid, reason: 'SATIATED' }),
    // Five points of saturation heal five sixths of a point.
    outcome: ({ alex }) => alex.health().toFixed(2),
    allowed: '10.83',
    cancelled: '10.00',
    mods: { amount: { to: 4, gives: '14.00' } },
  },
  playerExpChange: { ...orb, fields: ({ alex }) => ({ player: alex.uuid, amount: 7 }) },
  playerLevelChange: { ...orb, fields: ({ alex }) => ({ player: alex.uuid, oldLevel: 0, newLevel: 1 }) },
  playerAdvancementDone: {
    prepare: ({ task }) => task('advancement.define', ADVANCEMENT),
    play: ({ task, alex }) => task('advancement.grant', { uuid: alex.uuid, key: ADVANCEMENT.key }),
    fields: ({ alex }) => ({ player: alex.uuid, advancement: ADVANCEMENT.key, title: { text: 'Bed breaker' } }),
    outcome: ({ alex }) => criteriaSeen(alex),
    allowed: ['blue', 'red'],
  },
} satisfies EventCases;

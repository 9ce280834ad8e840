import { uuidOf } from '../../../../game/src/game.testkit.ts';
import type { EventCases } from '../event-driver.testkit.ts';
import { MIDDLE } from '../scene.testkit.ts';

export default {
  entitySpawn: Object.entries({ pig: {}, item: { item: { type: 'egg' } } }).map(([type, settings]) => ({
    play: ({ spawn }) => spawn(type, settings),
    fields: () => ({ entityType: `minecraft:${type}`, ...MIDDLE, world: 'world' }),
    outcome: ({ task, alex }) => [alex.all(type).length, task('entity.query', { type }).length],
    allowed: [1, 1],
    cancelled: [0, 0],
  })),
  entityTarget: {
    prepare({ task, spawn }) {
      task('world.setTime', { value: 18_000 });
      return { zombie: spawn('zombie', { x: 1.5, z: 1.5 }) };
    },
    async play({ task, tick, zombie, alex }) {
      await task('entity.setTarget', { uuid: zombie, targetUuid: alex.uuid });
      await tick(15);
    },
    fields: ({ zombie, alex }) => ({ entity: zombie, entityType: 'minecraft:zombie', target: alex.uuid }),
    outcome: ({ alex, sam }) => ({ hurtsAlex: alex.health() < 20, hurtsSam: sam.health() < 20 }),
    allowed: { hurtsAlex: true, hurtsSam: false },
    cancelled: { hurtsAlex: false, hurtsSam: false },
    mods: { target: { to: uuidOf('Sam'), gives: { hurtsAlex: false, hurtsSam: true } } },
  },
  projectileLaunch: {
    prepare: ({ give, alex }) => give(alex, '2 snowball'),
    play: ({ alex }) => alex.use(0, -60),
    fields: ({ alex }) => ({ projectileType: 'minecraft:snowball', shooter: alex.uuid }),
    outcome: ({ alex, sam }) => [sam.all('snowball').length, alex.slots()[36]],
    allowed: [1, '1 snowball'],
    cancelled: [0, '2 snowball'],
  },
  projectileHit: {
    async prepare({ give, spawn, tick, alex }) {
      give(alex, '1 bow');
      give(alex, '1 arrow', 1);
      alex.use();
      await tick(10);
      return { golem: spawn('iron_golem', { z: 5.5 }) };
    },
    play({ alex, tick }) {
      alex.does.releaseItem();
      return tick(6);
    },
    fields: ({ alex, golem }) => ({ projectileType: 'minecraft:arrow', shooter: alex.uuid, hitEntity: golem }),
    outcome: ({ alex, golem }) => alex.sees(golem).health < 100,
    allowed: true,
    cancelled: false,
  },
} satisfies EventCases;

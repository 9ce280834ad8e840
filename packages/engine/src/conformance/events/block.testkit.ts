import type { EventCases } from '../event-driver.testkit.ts';
import { GROUND, SPOT } from '../scene.testkit.ts';

const dig = (client, status) => client.write('block_dig', { status, location: SPOT, face: 1, sequence: 1 });

/** Random ticks come so fast that nearly every block has one in each tick. */
const ripening = (at, before) => ({
  async play({ rule, until, blockAt }) {
    rule('randomTickSpeed', 4096);
    await until(() => blockAt(at) !== before, 8);
  },
  fields: () => ({ block: `minecraft:${before}`, ...at, world: 'world' }),
  outcome: ({ blockAt, sam }) => [blockAt(at), sam.blockAt(at)],
  cancelled: [before, before],
});

export default {
  playerInteract: {
    prepare: ({ put }) => put('oak_trapdoor'),
    play: ({ alex }) => alex.useOn(SPOT),
    fields: ({ alex }) => ({ player: alex.uuid, action: 'RIGHT_CLICK_BLOCK', material: 'minecraft:air' }),
    outcome: ({ task }) => task('world.getBlock', SPOT).state.open,
    allowed: true,
    cancelled: false,
  },
  blockBreak: {
    prepare({ put, give, alex }) {
      put('stone');
      give(alex, '1 diamond_pickaxe');
    },
    async play({ alex, tick }) {
      dig(alex, 0);
      await tick(6);
      dig(alex, 2);
    },
    fields: ({ alex }) => ({ player: alex.uuid, block: 'minecraft:stone', ...SPOT }),
    outcome: ({ task, alex }) => {
      const wear = task('player.getItemInMainHand', { uuid: alex.uuid }).meta?.damage ?? 0;
      return [alex.blockAt(SPOT), alex.litter(), wear];
    },
    allowed: ['air', ['1 cobblestone'], 1],
    cancelled: ['stone', [], 0],
    mods: { dropItems: { to: false, gives: ['air', [], 1] } },
  },
  blockPlace: {
    prepare: ({ give, alex }) => give(alex, '2 stone'),
    play: ({ alex }) => alex.useOn(GROUND),
    fields: ({ alex }) => ({
      player: alex.uuid,
      block: 'minecraft:stone',
      ...SPOT,
      blockAgainst: 'minecraft:grass_block',
    }),
    outcome: ({ alex }) => [alex.blockAt(SPOT), alex.slots()[36]],
    allowed: ['stone', '1 stone'],
    cancelled: ['air', '2 stone'],
  },
  signChange: {
    prepare({ put, alex }) {
      put('oak_sign', SPOT, { rotation: 8 });
      alex.useOn(SPOT);
    },
    play: ({ alex }) => alex.does.writeSign(SPOT, 'front', ['Shop', '', '', '']),
    fields: () => ({ ...SPOT, side: 'front', lines: ['Shop', '', '', ''] }),
    outcome: ({ task }) => task('sign.get', SPOT).front.lines[0],
    allowed: 'Shop',
    cancelled: '',
    mods: { lines: { to: ['§1[Shop]'], gives: '§1[Shop]' } },
  },
  blockGrow: {
    prepare({ put, task }) {
      task('world.setTime', { value: 6000 });
      put('farmland', GROUND, { moisture: 7 });
      put('water', { ...GROUND, x: 1 });
      put('wheat');
    },
    async play({ rule, until, task }) {
      rule('randomTickSpeed', 4096);
      await until(() => task('world.getBlock', SPOT).state.age > 0, 20);
    },
    fields: () => ({ block: 'minecraft:wheat', ...SPOT }),
    outcome: ({ task }) => task('world.getBlock', SPOT).state.age > 0,
    allowed: true,
    cancelled: false,
  },
  blockSpread: {
    prepare: ({ put }) => put('dirt', GROUND),
    ...ripening(GROUND, 'dirt'),
    allowed: ['grass_block', 'grass_block'],
  },
  blockFade: {
    prepare({ put }) {
      put('ice', GROUND);
      put('glowstone');
    },
    ...ripening(GROUND, 'ice'),
    allowed: ['water', 'water'],
  },
} satisfies EventCases;

import { expect } from 'vitest';
import { dat } from '../../../../storage/src/worlds/shelf.testkit.ts';
import { GROUND, MIDDLE, SPOT } from '../scene.testkit.ts';
import type { TaskCases } from '../task-driver.testkit.ts';

const BESIDE = { ...SPOT, x: 1 };

export default {
  'world.getBlock world.setBlock world.getHighestBlockY'({ task, put, alex }) {
    put('Oak Log', { ...SPOT, z: 2.9 }, { axis: 'x' });
    expect(task('world.getBlock', SPOT)).toEqual({
      type: 'minecraft:oak_log',
      state: { axis: 'x' },
      ...SPOT,
      world: 'world',
    });
    expect([alex.blockAt(SPOT), task('world.getHighestBlockY', { x: 0, z: 2 })]).toEqual(['oak_log', -60]);
    expect(() => put('oak_log', SPOT, { axis: 'w' })).toThrow('axis');
  },
  'world.getBiome world.getBlockLightLevel world.getSkyLightLevel'({ task, put }) {
    put('torch');
    expect(task('world.getBiome', SPOT)).toBe('minecraft:plains');
    expect([SPOT, BESIDE].map((at) => task('world.getBlockLightLevel', at))).toEqual([14, 13]);
    expect([SPOT, GROUND].map((at) => task('world.getSkyLightLevel', at))).toEqual([15, 0]);
  },
  'world.raycast'({ task }) {
    const ray = { ...MIDDLE, y: -57, dx: 0, dy: -1, dz: 0 };
    const hit = { type: 'minecraft:grass_block', ...GROUND, face: 'up', distance: 3 };
    expect([4, 2].map((maxDistance) => task('world.raycast', { ...ray, maxDistance }))).toMatchObject([hit, null]);
  },
  async 'world.fill'({ task, alex }) {
    expect(await task('world.fill', { from: SPOT, to: BESIDE, blockType: 'stone' })).toBe(2);
    expect([SPOT, BESIDE].map(alex.blockAt)).toEqual(['stone', 'stone']);
  },
  async 'world.readRegion world.writeRegion'({ task, put, alex }) {
    put('gold_block');
    const region = await task('world.readRegion', { from: GROUND, to: SPOT });
    expect(region).toMatchObject({ width: 1, height: 2, length: 1 });
    expect(await task('world.writeRegion', { ...region, at: { ...GROUND, x: 1 } })).toBe(1);
    expect(alex.blockAt(BESIDE)).toBe('gold_block');
  },
  async 'world.paste'({ task, alex }) {
    const file = dat('{Version:2,DataVersion:4671,Width:1s,Height:1s,Length:1s,Palette:{"stone":0},BlockData:[B;0b]}');
    const pasted = await task('world.paste', { at: SPOT, schematic: Buffer.from(file).toString('base64') });
    expect([pasted, alex.blockAt(SPOT)]).toEqual([{ from: SPOT, to: SPOT, changed: 1 }, 'stone']);
  },
  'sign.get sign.set'({ task, put, alex }) {
    expect(task('sign.get', SPOT)).toBe(null);
    put('oak_sign');
    task('sign.set', { ...SPOT, lines: ['Shop'] });
    expect(task('sign.get', SPOT).front.lines).toEqual(['Shop', '', '', '']);
    expect(JSON.stringify(alex.last('tile_entity_data'))).toContain('Shop');
  },
  async 'block.breakNaturally'({ task, put, alex }) {
    put('stone');
    expect(alex.blockAt(SPOT)).toBe('stone');
    expect(await task('block.breakNaturally', { ...SPOT, item: { type: 'iron_pickaxe' } })).toBe(true);
    expect([alex.blockAt(SPOT), alex.litter()]).toEqual(['air', ['1 cobblestone']]);
  },
  async 'world.createExplosion'({ task, tick, blockAt, alex }) {
    await task('world.createExplosion', { ...MIDDLE, power: 1.5, breakBlocks: false });
    await tick();
    expect([blockAt(GROUND), alex.health() < 20, alex.got('explosion').length]).toEqual(['grass_block', true, 1]);
    await task('world.createExplosion', { ...MIDDLE, x: 12.5 });
    await tick();
    expect([alex.blockAt({ ...GROUND, x: 12 }), alex.last('explosion').radius]).toEqual(['air', 4]);
  },
  async 'world.strikeLightning'({ task, spawn, tick, alex }) {
    const cow = spawn('cow', { x: 9.5 });
    await task('world.strikeLightning', { ...MIDDLE, x: 9.5 });
    expect(alex.all('lightning_bolt')).toMatchObject([{ x: 9.5 }]);
    await tick(3);
    expect(alex.sees(cow)).toMatchObject({ health: 5, burns: true });
  },
  async 'world.strikeLightningEffect'({ task, tick, blockAt, alex }) {
    await task('world.strikeLightningEffect', MIDDLE);
    expect(alex.all('lightning_bolt')).toMatchObject([MIDDLE]);
    await tick(3);
    expect([alex.health(), blockAt()]).toEqual([20, 'air']);
  },
} satisfies TaskCases;

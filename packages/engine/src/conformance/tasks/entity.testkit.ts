import { expect } from 'vitest';
import { uuidOf } from '../../../../game/src/game.testkit.ts';
import { item, MIDDLE } from '../scene.testkit.ts';
import type { TaskCases } from '../task-driver.testkit.ts';

export default {
  'world.spawnEntity entity.get entity.getType entity.remove'({ task, spawn, alex }) {
    const uuid = spawn('PIG');
    expect(alex.sees(uuid)).toMatchObject({ type: 'pig', ...MIDDLE });
    expect([task('entity.get', { uuid }), task('entity.getType', { uuid })]).toEqual([{ uuid }, 'minecraft:pig']);
    expect(task('entity.getType', { uuid: alex.uuid })).toBe('minecraft:player');
    task('entity.remove', { uuid });
    expect([alex.sees(uuid), task('entity.get', { uuid })]).toEqual([undefined, null]);
    expect(() => spawn('unicorn')).toThrow('unicorn');
    expect(() => task('entity.getType', { uuid: uuidOf('Kim') })).toThrow(/not found/i);
  },
  async 'entity.getGone'({ task, spawn }) {
    await task('world.create', { name: 'arena' });
    const uuids = [spawn('pig'), spawn('pig'), spawn('pig', { world: 'arena' })];
    task('entity.remove', { uuid: uuids[1] });
    await task('world.unload', { world: 'arena' });
    expect(await task('entity.getGone', { uuids })).toEqual([uuids[1]]);
  },
  'entity.getName entity.getCustomName entity.setCustomName entity.setCustomNameVisible'({ task, spawn, alex }) {
    const uuid = spawn('zombie');
    const names = () => [task('entity.getName', { uuid }), task('entity.getCustomName', { uuid })];
    expect([names(), alex.sees(uuid).custom_name_visible]).toEqual([['Zombie', ''], false]);
    task('entity.setCustomName', { uuid, value: '§cBoss' });
    task('entity.setCustomNameVisible', { uuid, value: true });
    expect(names()).toEqual(['Boss', '§cBoss']);
    expect(alex.sees(uuid)).toMatchObject({ custom_name: '§cBoss', custom_name_visible: true });
  },
  'entity.getWorld entity.getLocation entity.getBoundingBox entity.teleport'({ task, spawn, alex }) {
    const uuid = spawn('armor_stand');
    expect(alex.sees(uuid)).toMatchObject(MIDDLE);
    const to = { x: 4, y: -60, z: 6, yaw: 90, pitch: 0, world: 'world' };
    expect(task('entity.teleport', { uuid, ...to })).toBe(true);
    expect(alex.sees(uuid)).toMatchObject({ x: 4, y: -60, z: 6 });
    expect([task('entity.getWorld', { uuid }), task('entity.getLocation', { uuid })]).toEqual(['world', to]);
    const box = { minX: 3.75, minY: -60, minZ: 5.75, maxX: 4.25, maxY: expect.closeTo(-58.025), maxZ: 6.25 };
    expect(task('entity.getBoundingBox', { uuid })).toEqual(box);
  },
  async 'entity.getVelocity entity.setVelocity entity.isOnGround'({ task, spawn, tick, alex }) {
    const uuid = spawn('pig');
    await tick(3);
    expect(task('entity.isOnGround', { uuid })).toBe(true);
    task('entity.setVelocity', { uuid, x: 0, y: 1, z: 0 });
    expect(task('entity.getVelocity', { uuid })).toEqual({ x: 0, y: 1, z: 0 });
    await tick(4);
    expect([task('entity.isOnGround', { uuid }), alex.sees(uuid).y > -59]).toEqual([false, true]);
    task('entity.setVelocity', { uuid: alex.uuid, x: 0, y: 1, z: 0 });
    expect(alex.last('entity_velocity').velocity.y).toBeCloseTo(1);
  },
  'entity.snap entity.query world.getEntities world.getNearbyEntities'({ task, spawn, alex }) {
    const uuid = spawn('pig', { tags: ['pet'] });
    const far = spawn('pig', { x: 9.5 });
    const snapshot = { uuid, type: 'minecraft:pig', location: MIDDLE, health: 10, tags: ['pet'], gamemode: null };
    expect(task('entity.snap', { uuid })).toMatchObject(snapshot);
    expect(task('entity.query', { type: 'pig', tags: ['pet'] })).toMatchObject([snapshot]);
    expect(task('world.getEntities').sort()).toEqual([alex.uuid, uuid, far].sort());
    // In the corner of the box, and outside the sphere.
    expect(task('world.getNearbyEntities', { x: 12, y: -62.5, z: 5, radius: 3 })).toEqual([far]);
  },
  'entity.getTags entity.hasTag entity.addTag entity.removeTag'({ task, spawn }) {
    const uuid = spawn('pig');
    const tagged = { uuid, tag: 'pet' };
    const state = () => [task('entity.getTags', { uuid }), task('entity.hasTag', tagged)];
    expect([task('entity.addTag', tagged), task('entity.addTag', tagged), state()]).toEqual([
      true,
      false,
      [['pet'], true],
    ]);
    expect([task('entity.removeTag', tagged), state()]).toEqual([true, [[], false]]);
  },
  'entity.isGlowing entity.setGlowing entity.isSilent entity.setSilent'({ task, spawn, alex }) {
    const uuid = spawn('pig');
    expect(alex.sees(uuid)).toMatchObject({ glows: false, silent: false });
    task('entity.setGlowing', { uuid, value: true });
    task('entity.setSilent', { uuid, value: true });
    expect([task('entity.isGlowing', { uuid }), task('entity.isSilent', { uuid })]).toEqual([true, true]);
    expect(alex.sees(uuid)).toMatchObject({ glows: true, silent: true });
  },
  async 'entity.hasGravity entity.setGravity'({ task, spawn, tick }) {
    const [uuid, other] = [spawn('pig', { y: -50 }), spawn('pig', { x: 4, y: -50 })];
    task('entity.setGravity', { uuid, value: false });
    await tick(4);
    const state = (each) => [
      task('entity.hasGravity', { uuid: each }),
      task('entity.getLocation', { uuid: each }).y < -50,
    ];
    expect([...state(uuid), ...state(other)]).toEqual([false, false, true, true]);
  },
  async 'entity.getTicksLived entity.setTicksLived'({ task, tick, alex }) {
    const uuid = task('world.spawnItem', { ...MIDDLE, z: 6, item: item('1 stone') });
    await tick(3);
    expect([task('entity.getTicksLived', { uuid }), alex.litter()]).toEqual([3, ['1 stone']]);
    task('entity.setTicksLived', { uuid, value: 5999 });
    await tick(22);
    expect(alex.litter()).toEqual([]);
  },
  'entity.getPassengers entity.getVehicle entity.addPassenger entity.removePassenger'({ task, spawn, alex }) {
    const [uuid, passenger] = [spawn('pig'), spawn('chicken')];
    const ride = () => [task('entity.getPassengers', { uuid }), task('entity.getVehicle', { uuid: passenger })];
    expect(task('entity.addPassenger', { uuid, passenger })).toBe(true);
    expect([ride(), alex.sees(uuid).riders]).toEqual([[[passenger], uuid], [passenger]]);
    expect(task('entity.removePassenger', { uuid, passenger })).toBe(true);
    expect([ride(), alex.sees(uuid).riders]).toEqual([[[], null], []]);
  },
  'entity.configure'({ task, spawn, alex }) {
    const uuid = spawn('text_display', { text: 'Ten' });
    expect(alex.sees(uuid).text).toBe('Ten');
    task('entity.configure', { uuid, text: '<red>Nine' });
    expect(alex.sees(uuid).text).toBe('§cNine');
  },
  'world.dropItem world.spawnItem entity.getItem'({ task, alex }) {
    task('world.dropItem', { ...MIDDLE, item: item('3 stone') });
    task('world.dropItem', { ...MIDDLE, itemType: 'apple' });
    const uuid = task('world.spawnItem', { ...MIDDLE, item: item('2 dirt') });
    expect(alex.litter()).toEqual(['3 stone', '1 apple', '2 dirt']);
    expect(task('entity.getItem', { uuid })).toEqual(item('2 dirt'));
  },
} satisfies TaskCases;

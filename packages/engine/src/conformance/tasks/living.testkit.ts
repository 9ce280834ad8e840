import { expect } from 'vitest';
import { item } from '../scene.testkit.ts';
import type { TaskCases } from '../task-driver.testkit.ts';

export default {
  async 'entity.getHealth entity.setHealth entity.getMaxHealth entity.isDead'({ task, spawn, tick, alex }) {
    const uuid = spawn('pig');
    const state = () => ['getHealth', 'getMaxHealth', 'isDead'].map((name) => task(`entity.${name}`, { uuid }));
    expect(alex.sees(uuid).health).toBe(10);
    task('entity.setHealth', { uuid, value: 4 });
    expect([state(), alex.sees(uuid).health]).toEqual([[4, 10, false], 4]);
    task('entity.setHealth', { uuid, value: 0 });
    expect(state()).toEqual([0, 10, true]);
    await tick(22);
    expect(alex.sees(uuid)).toBe(undefined);
    expect(() => task('entity.getHealth', { uuid: spawn('text_display') })).toThrow(/living/i);
  },
  'entity.damage'({ task, spawn, give, alex, sam }) {
    const pig = spawn('pig');
    task('entity.damage', { uuid: pig, amount: 3, damager: '00000000-0000-0000-0000-000000000001' });
    expect(alex.sees(pig).health).toBe(7);
    give(alex, '1 iron_chestplate', 38);
    task('entity.damage', { uuid: alex.uuid, amount: 4, damager: sam.uuid });
    // Six points of armour count as four against this blow, and each takes 4% off.
    expect(alex.health()).toBeCloseTo(20 - 4 * 0.84);
    expect(alex.last('damage_event').sourceCauseId).toBe(alex.sees(sam.uuid).id + 1);
  },
  'entity.isInvulnerable entity.setInvulnerable'({ task, alex, alex: { uuid } }) {
    task('entity.setInvulnerable', { uuid, value: true });
    task('entity.damage', { uuid, amount: 5 });
    expect([task('entity.isInvulnerable', { uuid }), alex.health()]).toEqual([true, 20]);
    task('entity.setInvulnerable', { uuid, value: false });
    task('entity.damage', { uuid, amount: 5 });
    expect(alex.health()).toBe(15);
  },
  async 'entity.getFireTicks entity.setFireTicks'({ task, spawn, tick, alex }) {
    const uuid = spawn('pig');
    task('entity.setFireTicks', { uuid, value: 25 });
    expect([task('entity.getFireTicks', { uuid }), alex.sees(uuid).burns]).toEqual([25, true]);
    await tick(27);
    expect(alex.sees(uuid)).toMatchObject({ burns: false, health: 9 });
  },
  async 'entity.getShooter entity.setShooter'({ task, spawn, until, alex, sam }) {
    const uuid = spawn('arrow', { y: -59, z: 4.5, velocity: { x: 0, y: 0, z: -1 } });
    expect(task('entity.getShooter', { uuid })).toBe(null);
    task('entity.setShooter', { uuid, shooter: sam.uuid });
    expect(task('entity.getShooter', { uuid })).toBe(sam.uuid);
    await until(() => alex.health() < 20, 10);
    expect(alex.last('damage_event').sourceCauseId).toBe(alex.sees(sam.uuid).id + 1);
  },
  'entity.getEquipment'({ task, spawn }) {
    const uuid = spawn('zombie', { equipment: { head: { type: 'iron_helmet' } } });
    expect(task('entity.getEquipment', { uuid })).toMatchObject({ head: item('1 iron_helmet'), mainHand: null });
  },
  async 'entity.setTarget entity.getTarget'({ task, spawn, until, rule, alex }) {
    task('world.setTime', { value: 18_000 });
    rule('naturalRegeneration', false);
    const [uuid, pig] = [spawn('zombie', { z: 5.5 }), spawn('pig', { x: 5.5 })];
    expect(task('entity.setTarget', { uuid, targetUuid: alex.uuid })).toBe(true);
    expect(task('entity.getTarget', { uuid })).toBe(alex.uuid);
    expect(task('entity.setTarget', { uuid: pig, world: 'world', x: 8.5, y: -60, z: 2.5 })).toBe(true);
    expect(task('entity.setTarget', { uuid: alex.uuid, world: 'world', x: 8.5, y: -60, z: 2.5 })).toBe(false);
    await until(() => alex.health() < 20 && alex.sees(pig).x > 7.5);
    expect([alex.health(), alex.sees(pig).x > 7.5]).toEqual([17, true]);
  },
  'entity.addPotionEffect entity.getActivePotionEffects'({ task, alex, alex: { uuid } }) {
    task('entity.addPotionEffect', { uuid, type: 'SPEED' });
    const effect = { type: 'minecraft:speed', duration: 200, amplifier: 0, ambient: true, particles: true, icon: true };
    expect(task('entity.getActivePotionEffects', { uuid })).toEqual([effect]);
    expect(alex.sees(uuid).effects).toMatchObject({ Speed: { duration: 200, amplifier: 0 } });
    expect(() => task('entity.addPotionEffect', { uuid, type: 'hiccups' })).toThrow('hiccups');
  },
  'entity.removePotionEffect entity.clearPotionEffects'({ task, alex, alex: { uuid } }) {
    const shown = () => Object.keys(alex.sees(uuid).effects).sort();
    for (const type of ['speed', 'haste', 'luck']) task('entity.addPotionEffect', { uuid, type });
    expect(shown()).toEqual(['Haste', 'Luck', 'Speed']);
    for (const type of ['speed', 'hiccups']) task('entity.removePotionEffect', { uuid, type });
    expect(shown()).toEqual(['Haste', 'Luck']);
    task('entity.clearPotionEffects', { uuid });
    expect(shown()).toEqual([]);
  },
} satisfies TaskCases;

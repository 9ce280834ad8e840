import { expect } from 'vitest';
import type { TaskCases } from '../task-driver.testkit.ts';

const ABILITIES = { flies: 2, mayFly: 4 };

export default {
  'player.getHealth player.setHealth'({ task, alex, alex: { uuid } }) {
    task('player.setHealth', { uuid, value: 7.5 });
    expect([task('player.getHealth', { uuid }), alex.health()]).toEqual([7.5, 7.5]);
    expect(() => task('player.setHealth', { uuid, value: 21 })).toThrow('20');
    task('player.setHealth', { uuid, value: 0 });
    expect(alex.got('death_combat_event')).toHaveLength(1);
  },
  'player.getFood player.setFood player.getSaturation'({ task, alex, alex: { uuid } }) {
    task('player.setFood', { uuid, value: 9.9 });
    expect([task('player.getFood', { uuid }), alex.food()]).toEqual([9, 9]);
    expect([task('player.getSaturation', { uuid }), alex.last('update_health').foodSaturation]).toEqual([5, 5]);
  },
  async 'player.respawn player.getBedLocation player.setBedLocation'({ task, alex, alex: { uuid } }) {
    expect([task('player.getBedLocation', { uuid }), task('player.respawn', { uuid })]).toEqual([null, false]);
    const bed = { x: 7.5, y: -60, z: 8.5 };
    task('player.setBedLocation', { uuid, location: bed });
    expect(await task('player.getBedLocation', { uuid })).toMatchObject({ ...bed, world: 'world' });
    task('player.setHealth', { uuid, value: 0 });
    expect(await task('player.respawn', { uuid })).toBe(true);
    expect([alex.health(), alex.last('position')]).toMatchObject([20, bed]);
  },
  'player.getExp player.setExp player.getLevel player.setLevel'({ task, alex, alex: { uuid } }) {
    task('player.setLevel', { uuid, value: 12.7 });
    task('player.setExp', { uuid, value: 0.25 });
    expect([task('player.getLevel', { uuid }), task('player.getExp', { uuid })]).toEqual([12, 0.25]);
    expect(alex.last('experience')).toMatchObject({ level: 12, experienceBar: 0.25 });
  },
  'player.giveExp player.getTotalExperience'({ task, alex, alex: { uuid } }) {
    task('player.giveExp', { uuid, amount: 16 });
    expect(task('player.getTotalExperience', { uuid })).toBe(16);
    expect(alex.last('experience')).toMatchObject({ level: 2, totalExperience: 16 });
  },
  'player.getGamemode player.setGamemode'({ task, alex, alex: { uuid } }) {
    expect(task('player.setGamemode', { uuid, value: 'ADVENTURE' })).toBe(true);
    expect(task('player.getGamemode', { uuid })).toBe('adventure');
    expect(alex.last('game_state_change')).toEqual({ reason: 'change_game_mode', gameMode: 2 });
  },
  'player.getAllowFlight player.setAllowFlight player.isFlying player.setFlying'({ task, alex, alex: { uuid } }) {
    const flight = () => [task('player.getAllowFlight', { uuid }), task('player.isFlying', { uuid })];
    expect(() => task('player.setFlying', { uuid, value: true })).toThrow(/fly/);
    task('player.setAllowFlight', { uuid, value: true });
    expect([flight(), alex.last('abilities').flags]).toEqual([[true, false], ABILITIES.mayFly]);
    task('player.setFlying', { uuid, value: true });
    expect([flight(), alex.last('abilities').flags]).toEqual([[true, true], ABILITIES.mayFly | ABILITIES.flies]);
  },
  'player.isSneaking player.isSprinting'({ task, alex, alex: { uuid } }) {
    const stance = () => [task('player.isSneaking', { uuid }), task('player.isSprinting', { uuid })];
    alex.does.setSprinting(true);
    expect(stance()).toEqual([false, true]);
    alex.does.setSprinting(false);
    alex.does.setSneaking(true);
    expect(stance()).toEqual([true, false]);
  },
  'player.getWalkSpeed player.setWalkSpeed'({ task, alex, alex: { uuid } }) {
    expect(task('player.getWalkSpeed', { uuid })).toBe(0.2);
    task('player.setWalkSpeed', { uuid, value: 0.5 });
    expect(task('player.getWalkSpeed', { uuid })).toBe(0.5);
    const { properties } = alex.last('entity_update_attributes');
    expect(properties.find(({ key }) => key.endsWith('movement_speed')).value).toBe(0.25);
  },
  'player.getFlySpeed player.setFlySpeed'({ task, alex, alex: { uuid } }) {
    expect(task('player.getFlySpeed', { uuid })).toBe(0.1);
    task('player.setFlySpeed', { uuid, value: 0.5 });
    expect([task('player.getFlySpeed', { uuid }), alex.last('abilities').flyingSpeed]).toEqual([0.5, 0.25]);
  },
} satisfies TaskCases;

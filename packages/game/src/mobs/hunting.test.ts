import { expect, test } from 'vitest';
import { allow, caller, refuse, settle } from '../game.testkit.ts';
import { FLOOR, startField } from './field.testkit.ts';
import { MAX_LOSSES } from './mobs.ts';

async function startHunt(more = {}) {
  const field = await startField();
  const { task, spawn } = field;
  task('world.setDifficulty', { difficulty: 'NORMAL' });
  const zombie = spawn('zombie', 4.5, 0.5, more);
  return {
    ...field,
    zombie,
    hunt: (targetUuid?, uuid = zombie) => task('entity.setTarget', { uuid, targetUuid, speed: 1 }),
    target: (uuid = zombie) => task('entity.getTarget', { uuid }),
  };
}

test('a mob follows its target, and strikes once a second with a swing and raised arms', async () => {
  const { ann, zombie, hunt, target, run, listen, task } = await startHunt();
  const blows = listen('entityDamage', () => allow());
  expect([hunt(ann.uuid), target()]).toEqual([true, ann.uuid]);
  run(10);
  ann.walk(4.5, 6.5);
  run(60);
  expect(blows.heard[0]).toMatchObject({ entity: ann.uuid, attacker: zombie, damage: 3, cause: 'ENTITY_ATTACK' });
  const before = blows.heard.length;
  for (let tick = 0; tick < 60; tick++) {
    hunt(tick % 2 ? ann.uuid : undefined);
    run(1);
  }
  expect(blows.heard.length - before).toBe(3);
  expect(ann.got('mobSwung')).toHaveLength(blows.heard.length);
  expect(ann.got('figureRestyled').at(-1).figure.looks.isAggressive).toBe(true);
  expect(task('entity.getHealth', { uuid: ann.uuid })).toBeLessThan(20);
});

test('its blow is its attackDamage, its weapon and its Strength, with one verdict out at a time', async () => {
  const equipment = { mainHand: { type: 'iron_sword', amount: 1 } };
  const { ann, zombie, hunt, tick, listen, task } = await startHunt({ attackDamage: 1, equipment });
  task('entity.addPotionEffect', { uuid: zombie, type: 'strength', duration: 999, amplifier: 0 });
  const blows = listen('entityDamage');
  hunt(ann.uuid);
  await tick(100);
  expect([blows.heard.map(({ damage }) => damage), ann.got('mobSwung').length]).toEqual([[1 + 5 + 3], 1]);
});

test('it strikes no creative player, nobody through glass, and nobody if it is harmless', async () => {
  const { ann, hunt, run, task, fill, spawn } = await startHunt();
  task('player.setGamemode', { uuid: ann.uuid, value: 'creative' });
  hunt(ann.uuid);
  run(60);
  const villager = spawn('villager', 8.9, 8.5);
  hunt(villager, spawn('cow', 8.5, 8.5));
  fill('glass_pane', [9, 0, -15], [9, 2, 15], { north: true, south: true });
  hunt(villager, spawn('zombie', 10.1, 8.5));
  run(6);
  expect(ann.got('mobSwung').length).toBe(0);
});

test('entityTarget can cancel, give another target, or give none', async () => {
  const { ann, zombie, hunt, target, listen, spawn } = await startHunt();
  const cow = spawn('cow', 8.5, 8.5);
  let verdict: any = refuse();
  const { heard } = listen('entityTarget', () => verdict);
  expect([hunt(ann.uuid), target()]).toEqual([false, null]);
  expect(heard).toEqual([{ entity: zombie, entityType: 'minecraft:zombie', target: ann.uuid, causedBy: caller }]);
  verdict = allow({ target: cow });
  expect([hunt(ann.uuid), target()]).toEqual([true, cow]);
  verdict = refuse();
  expect([hunt(), target(), heard.at(-1).target]).toEqual([false, cow, null]);
  verdict = allow({ target: '' });
  expect([hunt(ann.uuid), target()]).toEqual([true, null]);
});

test('a parked order is overtaken by a later one, and by the end of its target', async () => {
  const { ann, zombie, hunt, target, listen, spawn, call, task } = await startHunt();
  const cow = spawn('cow', 8.5, 8.5);
  const { answer } = listen('entityTarget');
  const first = hunt(ann.uuid);
  expect([call('entity.setTarget', { uuid: zombie, targetUuid: cow, speed: 1 }), target()]).toEqual([true, cow]);
  await answer();
  expect([await first, target()]).toEqual([false, cow]);
  const pig = spawn('pig', 8.5, 8.5);
  const second = hunt(pig);
  task('entity.remove', { uuid: pig });
  await answer();
  expect([await second, target()]).toEqual([false, cow]);
});

test('a lost target is raised as null, a bounded number at a time, and a mod gives the next', async () => {
  const { ann, zombie, hunt, target, listen, spawn, task, tick } = await startHunt();
  const cow = spawn('cow', 12.5, 12.5);
  hunt(cow);
  for (let count = 0; count < MAX_LOSSES; count++) hunt(cow, spawn('zombie', 2.5, 2.5));
  const { heard, answer } = listen('entityTarget');
  task('entity.remove', { uuid: cow });
  await tick(3);
  expect([heard.length, heard[0].target, target()]).toEqual([MAX_LOSSES, null, null]);
  await answer(allow({ target: ann.uuid }));
  await tick(3);
  expect([heard.length, target(zombie)]).toEqual([MAX_LOSSES + 1, ann.uuid]);
});

test('a target who becomes a spectator is lost', async () => {
  const { ann, hunt, target, listen, task, run } = await startHunt();
  hunt(ann.uuid);
  const { heard } = listen('entityTarget', () => allow());
  task('player.setGamemode', { uuid: ann.uuid, value: 'spectator' });
  run(5);
  expect([heard, target(), hunt(ann.uuid)]).toMatchObject([[{ target: null }], null, false]);
});

test('what is no mob takes no order, and a bad order is refused by name', async () => {
  const { ann, zombie, hunt, target, spawn, send, task } = await startHunt();
  expect([send(ann.uuid, 1, 1), send(spawn('armor_stand', 2, 2), 1, 1)]).toEqual([false, false]);
  const mannequin = spawn('mannequin', 2, 2);
  expect([hunt(ann.uuid, mannequin), target(mannequin)]).toEqual([true, null]);
  expect(() => send(spawn('oak_boat', 2, 2), 1, 1)).toThrow('Not a living entity');
  expect(() => hunt(zombie)).toThrow('"targetUuid"');
  expect(() => task('entity.setTarget', { uuid: zombie, x: 1, speed: 1 })).toThrow('"x", "y" and "z"');
});

test('a spawn egg is spent only if its mob comes, and not by an adventurer', async () => {
  const { ann, task, listen, run } = await startField();
  const { uuid } = ann;
  task('player.setItemInMainHand', { uuid, item: { type: 'pig_spawn_egg', amount: 2 } });
  const eggs = () => task('player.getItemInMainHand', { uuid }).amount;
  const { heard, answer } = listen('entitySpawn');
  ann.click(2, FLOOR - 1, 0);
  await answer(refuse());
  expect([eggs(), heard[0]]).toMatchObject([2, { entityType: 'minecraft:pig', x: 2.5, y: FLOOR, z: 0.5 }]);
  ann.click(2, FLOOR - 1, 0);
  await answer();
  expect([eggs(), task('entity.getHealth', { uuid: heard[1].entity })]).toEqual([1, 10]);
  task('player.setGamemode', { uuid, value: 'adventure' });
  run(1);
  ann.click(2, FLOOR - 1, 0);
  await settle();
  expect(heard).toHaveLength(2);
});

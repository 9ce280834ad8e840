import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';

const settings = { gameMode: 'survival', difficulty: 'normal' };
const allow = () => ({ cancelled: false, mods: {} });

test("a bot's attack and right click reach the game, and it sees its victim hurt and die", async () => {
  const { task, bot, judge } = await startServer({ settings });
  const alex = await bot('Alex');
  const heard = [];
  for (const type of ['playerInteractEntity', 'playerInteract']) {
    judge(type, ({ action }) => heard.push(action) && allow());
  }
  const uuid = task('world.spawnEntity', { type: 'cow', x: 2.5, y: -60, z: 0.5, maxHealth: 1 });
  const cow = () => Object.values<any>(alex.entities).find((entity) => entity.uuid === uuid);
  await expect.poll(cow).toBeDefined();
  await alex.activateEntity(cow());
  const seen = Promise.all([once(alex, 'entityHurt'), once(alex, 'entityDead')]);
  alex.attack(cow());
  const [[victim, attacker], [dead]] = await seen;
  expect([victim.uuid, attacker, dead.uuid]).toEqual([uuid, alex.entity, uuid]);
  expect(heard).toEqual(['RIGHT_CLICK', 'LEFT_CLICK']);
});

test('a blow and a weapon reach a client as they are meant, and a click that does not exist is refused', async () => {
  const { game, task, player } = await startServer({ settings });
  const [alex, sam] = [await player('Alex'), await player('Sam')];
  const [alexId, samId] = [alex, sam].map((peer) => peer.got('login')[0].entityId);
  game.runConsole('give Alex diamond_sword');
  task('entity.teleport', { uuid: uuidOf('Sam'), x: 2.5, y: -60, z: 0.5 });
  const attributes = () => alex.got('entity_update_attributes').flatMap(({ properties }) => properties);
  await expect.poll(attributes).toContainEqual({ key: 'generic.attack_speed', value: 1.6, modifiers: [] });

  alex.write('use_entity', { target: samId, mouse: 1, sneaking: false });
  await expect.poll(() => sam.got('hurt_animation')).toEqual([{ entityId: samId, yaw: 180 }]);
  const [event] = sam.got('damage_event');
  const { entries } = sam.got('registry_data').find(({ id }) => id === 'minecraft:damage_type');
  expect(event).toMatchObject({ entityId: samId, sourceCauseId: alexId + 1, sourceDirectId: alexId + 1 });
  expect(entries[event.sourceTypeId].key).toBe('minecraft:player_attack');
  for (const peer of [alex, sam]) {
    expect([peer.errors, peer.packets.filter(({ spareBytes }) => spareBytes !== 0)]).toEqual([[], []]);
  }

  alex.write('use_entity', { target: samId, mouse: 7, sneaking: false });
  await alex.gone;
});

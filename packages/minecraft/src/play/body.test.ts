import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';

const uuid = uuidOf('Alex');
const SETTINGS = { locale: 'en_us', viewDistance: 2, chatFlags: 0, chatColors: true, particleStatus: 'all' };
const [HEALTH, MAIN_HAND, SKIN_PARTS] = [9, 15, 16];

const soon = (read) => expect.poll(read, { interval: 5 });

test('a bot is changed, dies and respawns, and a late joiner sees it all', async () => {
  const { task, bot, player } = await startServer({ settings: { gameMode: 'survival' } });
  const ask = (name, params = {}) => task(`player.${name}`, { uuid, ...params });
  task('world.setGameRule', { rule: 'naturalRegeneration', value: false });
  const alex = await bot('Alex');
  ask('setPlayerListName', { name: '§cBoss' });
  ask('setHealth', { value: 7 });
  ask('setFood', { value: 3 });
  ask('giveExp', { amount: 10 });
  ask('setBedLocation', { location: { x: 5.5, y: -60, z: 5.5 } });
  await soon(() => [alex.health, alex.food, alex.experience.level, alex.experience.points]).toEqual([7, 3, 1, 10]);
  expect(alex.player.displayName.toMotd()).toMatch('§cBoss');

  const sam = await player('Sam');
  const [entry] = sam.got('player_info')[1].data;
  expect(entry).toMatchObject({
    uuid,
    gamemode: 0,
    showHat: true,
    displayName: { value: { text: { value: 'Boss' } } },
  });
  const { id: entityId } = alex.entity;
  const shown = (key) =>
    sam
      .got('entity_metadata')
      .flatMap((packet) => (packet.entityId === entityId ? packet.metadata : []))
      .findLast((entry) => entry.key === key)?.value;
  alex._client.write('settings', { ...SETTINGS, skinParts: 0x83, mainHand: 0 });
  await soon(() => [shown(SKIN_PARTS), shown(MAIN_HAND)]).toEqual([3, 'left']);
  // The same packet brings latencies, every hundredth tick.
  const isLatencies = ({ action }) => action?.update_latency && !action.add_player;
  const listings = () => sam.got('player_info').filter((params) => !isLatencies(params));
  await soon(() => listings().at(-1).data[0]).toMatchObject({ uuid, showHat: false });

  const [death, spawn] = [once(alex._client, 'death_combat_event'), once(alex, 'spawn')];
  ask('setHealth', { value: 0 });
  expect((await death)[0]).toMatchObject({ playerId: entityId });
  await spawn;
  expect([alex.health, alex.experience.level, alex.entity.position.x]).toEqual([20, 0, 5.5]);
  expect(alex.heard).toContain('Alex died');
  await soon(() => sam.got('spawn_entity').at(-1)).toMatchObject({ entityId, x: 5.5 });
  expect([sam.got('entity_status'), shown(HEALTH)]).toEqual([
    expect.arrayContaining([{ entityId, entityStatus: 3 }]),
    0,
  ]);

  await soon(() => alex.players.Sam?.entity).toBeTruthy();
  const textures = { SKIN: { url: 'http://textures.minecraft.net/texture/1' } };
  const skin = { value: btoa(JSON.stringify({ textures })), signature: 'c2ln' };
  sam.packets.length = 0;
  ask('setSkin', { uuid: uuidOf('Sam'), skin });
  await soon(() => alex.players.Sam?.skinData?.url).toBe(textures.SKIN.url);
  await soon(() => alex.players.Sam.entity).toBeTruthy();
  await soon(() => sam.got('update_health')).toHaveLength(1);
  const own = sam.packets
    .filter(({ name, params }) => /^(player_|respawn|position)/.test(name) && !isLatencies(params))
    .map(({ name }) => name);
  expect(own.slice(0, 4)).toEqual(['player_remove', 'player_info', 'respawn', 'position']);
  expect(listings()[0].data[0].player.properties).toEqual([{ name: 'textures', ...skin }]);

  const { id } = alex.players.Sam.entity;
  ask('hidePlayer', { other: uuidOf('Sam') });
  await soon(() => [alex.players.Sam, alex.entities[id]]).toEqual([undefined, undefined]);

  ask('setGamemode', { uuid: uuidOf('Sam'), value: 'spectator' });
  sam.write('spectate', { target: uuid });
  await soon(() => sam.got('position').at(-1).x).toBe(5.5);
});

test('the packets about a player parse back whole, with what the game meant', async () => {
  const { game, task, player } = await startServer({ limits: { keepAliveIntervalMs: 20, maxMissedKeepAlives: 1000 } });
  const ask = (name, params = {}) => task(`player.${name}`, { uuid, ...params });
  const alex = await player('Alex', { keepAlive: false, clientSettings: { skinParts: 1, mainHand: 0 } });
  const last = (name) => soon(() => alex.got(name).at(-1));
  await last('entity_metadata').toMatchObject({ metadata: [{ value: 'left' }, { value: 1 }] });

  ask('setGamemode', { value: 'adventure' });
  ask('setAllowFlight', { value: true });
  ask('setFlySpeed', { value: 0.5 });
  alex.write('entity_action', { entityId: 0, actionId: 'start_sprinting', jumpBoost: 0 });
  await soon(() => ask('isSprinting')).toBe(true);
  ask('setWalkSpeed', { value: 1 });
  await last('abilities').toEqual({ flags: 4, flyingSpeed: 0.25, walkingSpeed: 0.5 });
  const modifiers = [{ uuid: 'minecraft:sprinting', amount: 0.3, operation: 2 }];
  await last('entity_update_attributes').toMatchObject({
    properties: [{ key: 'generic.movement_speed', value: 0.5, modifiers }],
  });

  alex.on('keep_alive', (packet) => setTimeout(() => alex.write('keep_alive', packet), 3));
  await soon(() => ask('getPing')).toBeGreaterThan(0);
  for (let tick = 0; tick < 100; tick++) game.flush();
  await last('player_info').toMatchObject({ action: { update_latency: true, add_player: false }, data: [{ uuid }] });

  ask('setPlayerListName', { name: 'Boss' });
  ask('setHealth', { value: 0 });
  await last('update_health').toMatchObject({ health: 0 });
  alex.write('client_command', { actionId: 'perform_respawn' });
  await last('update_health').toMatchObject({ health: 20 });
  expect(alex.got('death_combat_event')[0].message.value.translate.value).toBe('death.attack.generic');
  expect(alex.got('respawn')).toMatchObject([{ copyMetadata: 0 }]);
  expect([alex.errors, alex.packets.filter(({ spareBytes }) => spareBytes !== 0)]).toEqual([[], []]);
});

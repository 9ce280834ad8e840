import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';
import { data } from '../wire/protocol.ts';

const uuid = uuidOf('Alex');

test('after a change of world, a client is sent all that it has forgotten', async () => {
  const { game, task, player } = await startServer();
  await task('world.create', { name: 'Below', environment: 'NETHER' });
  game.runConsole('op Alex');
  const alex = await player('Alex');
  await expect.poll(() => alex.got('entity_status').at(-1).entityStatus).toBe(28);
  task('player.teleport', { uuid, world: 'below', x: 0, y: 4, z: 0 });
  await once(alex, 'update_health');
  await expect.poll(() => alex.got('entity_status').at(-1).entityStatus).toBe(28);

  const after = alex.packets.slice(alex.packets.findIndex(({ name }) => name === 'respawn'));
  expect([...new Set(after.map(({ name }) => name))].slice(0, 17).join(' ')).toBe(
    'respawn abilities position update_time spawn_position difficulty entity_status game_state_change ' +
      'initialize_world_border update_view_position map_chunk window_items held_item_slot entity_metadata ' +
      'entity_update_attributes experience update_health',
  );
  expect(after.filter(({ params }) => params.reason === 'level_chunks_load_start')).toHaveLength(1);
  const { dimension, name } = after[0].params.worldState;
  const types = alex.got('registry_data').find(({ id }) => id === 'minecraft:dimension_type').entries;
  expect([types[dimension].key, name]).toEqual(['minecraft:the_nether', 'minecraft:worlds/below']);
  expect(alex.packets.filter(({ spareBytes }) => spareBytes !== 0)).toEqual([]);
});

test('a change of game mode reaches the list, the mode and the abilities', async () => {
  const { game, player } = await startServer();
  const alex = await player('Alex');
  game.runConsole('gamemode spectator Alex');
  await once(alex, 'abilities');
  expect(alex.got('player_info').at(-1).data).toMatchObject([{ uuid, gamemode: 3 }]);
  expect(alex.got('game_state_change').at(-1)).toEqual({ reason: 'change_game_mode', gameMode: 3 });
  expect(alex.got('abilities').at(-1).flags).toBe(0b0111);
});

test('every particle goes out with the data that its type takes', async () => {
  const { task, player } = await startServer();
  const alex = await player('Alex');
  const numbers = { x: 0, y: -60, z: 0, count: 1, offsetX: 0, offsetY: 0, offsetZ: 0, speed: 0 };
  const all = { color: { r: 255, g: 0, b: 1, size: 2 }, blockType: 'stone', item: { type: 'stick' } };
  const names = data.particlesArray.map(({ name }) => name).filter((name) => !['vibration', 'trail'].includes(name));
  for (const particle of names) task('world.spawnParticle', { particle, ...numbers, ...all, force: false });
  await expect
    .poll(() =>
      alex.got('world_particles').map(({ particle }) => particle.type.replace('detected_player', 'detection')),
    )
    .toEqual(names);
  expect(alex.got('world_particles')[names.indexOf('dust')].particle.data).toEqual({ color: 0xff0001, scale: 2 });
  expect([alex.errors, alex.packets.filter(({ spareBytes }) => spareBytes !== 0)]).toEqual([[], []]);

  expect(() => task('world.spawnParticle', { particle: 'block', ...numbers })).toThrow('needs a "blockType"');
  expect(() => task('world.spawnParticle', { particle: 'nope', ...numbers })).toThrow('Unknown particle: nope');
  expect(task('world.spawnParticle', { world: 'moon', particle: 'flame', ...numbers })).toBe(false);
});

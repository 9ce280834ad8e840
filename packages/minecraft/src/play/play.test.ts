import { once } from 'node:events';
import { Vec3 } from 'vec3';
import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';
import { data } from '../wire/protocol.ts';

const refuse = async () => ({ cancelled: true, mods: {} });
const nameAt = (bot, x, y, z) => bot.blockAt(new Vec3(x, y, z))?.name;
const stack = (name, itemCount = 1) => ({
  itemCount,
  itemId: data.itemsByName[name].id,
  addedComponentCount: 0,
  removedComponentCount: 0,
  components: [],
  removeComponents: [],
});

async function twoBots(options = {}) {
  const server = await startServer(options);
  const alex = await server.bot('Alex');
  const sam = await server.bot('Sam');
  await expect.poll(() => alex.players.Sam?.entity && sam.players.Alex?.entity).toBeTruthy();
  return { ...server, alex, sam };
}

test('two players see each other walk, turn, sneak, swing, chat and leave', async () => {
  const { alex, sam, task } = await twoBots();
  const seen = sam.players.Alex.entity;

  await alex.look(Math.PI / 2, 0, true);
  alex.setControlState('forward', true);
  await expect.poll(() => seen.position.x).toBeLessThan(-1);
  alex.setControlState('forward', false);
  expect(seen.position.y).toBe(-60);
  expect(seen.yaw).toBeCloseTo(Math.PI / 2, 1);
  expect(seen.headYaw).toBeCloseTo(Math.PI / 2, 1);

  alex.setControlState('sneak', true);
  await once(sam, 'entityCrouch');
  expect(task('player.snap', { uuid: uuidOf('Alex') }).isSneaking).toBe(true);
  alex.swingArm();
  expect((await once(sam, 'entitySwingArm'))[0]).toBe(seen);

  alex.chat('<red>100%s</red> sure');
  await expect.poll(() => sam.heard).toContain('<Alex> <red>100%s</red> sure');

  alex.quit();
  await expect.poll(() => sam.heard).toContain('Alex left the game');
  expect(Object.keys(sam.players)).toEqual(['Sam']);
  expect(sam.entities[seen.id]).toBeUndefined();
});

test.each([256, 0, -1])('players see each other dig and place, at a compression threshold of %i', async (threshold) => {
  const { alex, sam } = await twoBots({ compressionThreshold: threshold });
  await alex.dig(alex.blockAt(new Vec3(2, -61, 0)), true);
  await expect.poll(() => nameAt(sam, 2, -61, 0)).toBe('air');

  alex._client.write('pick_item_from_block', { position: { x: 0, y: -62, z: 0 }, includeData: false });
  await expect.poll(() => alex.heldItem?.name).toBe('dirt');
  await expect.poll(() => sam.players.Alex.entity.heldItem?.name).toBe('dirt');
  await alex.placeBlock(alex.blockAt(new Vec3(0, -61, 2)), new Vec3(0, 1, 0));
  await expect.poll(() => nameAt(sam, 0, -60, 2)).toBe('dirt');

  alex._client.write('set_creative_slot', { slot: 36, item: stack('oak_log') });
  alex._client.write('block_dig', { status: 6, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 });
  await expect.poll(() => alex.inventory.slots[45]?.name).toBe('oak_log');
  await alex._placeBlockWithOptions(alex.blockAt(new Vec3(0, -60, 2)), new Vec3(1, 0, 0), { offhand: true });
  await expect.poll(() => nameAt(sam, 1, -60, 2)).toBe('oak_log');
  expect(sam.blockAt(new Vec3(1, -60, 2)).getProperties()).toEqual({ axis: 'x' });
});

test('a refused dig comes back on the client, and a refused walk is undone', async () => {
  const { bot, judge, task } = await startServer();
  // Or the dirt could turn to grass.
  task('world.setGameRule', { rule: 'randomTickSpeed', value: 0 });
  const alex = await bot('Alex');
  judge('blockBreak', refuse);
  await alex.dig(alex.blockAt(new Vec3(2, -61, 0)), true);
  await expect.poll(() => nameAt(alex, 2, -61, 0)).toBe('grass_block');

  judge('playerMove', refuse);
  alex.setControlState('forward', true);
  await once(alex, 'forcedMove');
  expect(task('player.getLocation', { uuid: uuidOf('Alex') })).toMatchObject({ x: 0.5, z: 0.5 });
});

test('a far teleport brings new chunks, drops the old ones and takes the player out of sight', async () => {
  const { alex, sam, task } = await twoBots();
  const [x, z] = [-29_999_000, 1_000_000];
  await task('world.setBlock', { x, y: -60, z: z + 20, blockType: 'gold_block' });
  task('player.teleport', { uuid: uuidOf('Alex'), x: x + 0.5, y: -60, z: z + 0.5 });
  await expect.poll(() => nameAt(alex, x, -60, z + 20)).toBe('gold_block');
  expect(nameAt(alex, 0, -61, 0)).toBeUndefined();
  await expect.poll(() => sam.players.Alex.entity).toBeFalsy();

  task('world.setBlock', { x: x + 1, y: 319, z: z - 3, blockType: 'glass' });
  await expect.poll(() => nameAt(alex, x + 1, 319, z - 3)).toBe('glass');
  task('player.teleport', { uuid: uuidOf('Alex'), x: 3.5, y: -60, z: 3.5 });
  await expect.poll(() => sam.players.Alex.entity?.position).toEqual(new Vec3(3.5, -60, 3.5));
});

test('a large build arrives whole, before what was sent after it', async () => {
  const { bot, task, game } = await startServer();
  const alex = await bot('Alex');
  const types = ['stone', 'glass', 'gold_block', 'oak_planks', 'obsidian'];
  const blocks = Array.from({ length: 32 ** 3 }, (_, n) => ({
    x: (n & 31) - 16,
    z: ((n >> 5) & 31) - 16,
    y: n >> 10,
    blockType: types[n % 5],
  }));
  for (const block of blocks) task('world.setBlock', block);
  game.flush();
  task('server.broadcast', { message: 'built' });

  const wrong = await new Promise((resolve) => {
    alex.on('messagestr', (line) => {
      if (line === 'built') resolve(blocks.filter(({ x, y, z, blockType }) => nameAt(alex, x, y, z) !== blockType));
    });
  });
  expect(wrong).toEqual([]);
});

test('commands run and complete, time is set, and a kick gives its reason', async () => {
  const { bot, game, task } = await startServer();
  const alex = await bot('Alex');
  game.host.registerCommand({
    namespace: 'warps',
    name: 'warp',
    description: '',
    execute: ({ args, reply }) => reply(`to ${args}`),
    complete: async () => ['home', 'hub'],
  });
  alex.chat('/warp hub');
  await expect.poll(() => alex.heard).toContain('to hub');
  expect((await alex.tabComplete('/warp h')).map(({ match }) => match)).toEqual(['home', 'hub']);

  task('world.setTime', { value: 18_000 });
  await expect.poll(() => alex.time.timeOfDay).toBeGreaterThanOrEqual(18_000);

  task('player.kick', { uuid: uuidOf('Alex'), reason: 'Bedtime' });
  expect(JSON.stringify((await once(alex, 'kicked'))[0])).toContain('Bedtime');
});

test.each(['survival', 'creative', 'adventure', 'spectator'])('a client joins in %s mode', async (gameMode) => {
  const { bot } = await startServer({ settings: { gameMode } });
  expect((await bot('Alex')).game.gameMode).toBe(gameMode);
});

test('keep-alives pass a parked action', async () => {
  const { player, judge, logged } = await startServer({ limits: { keepAliveIntervalMs: 20, maxMissedKeepAlives: 25 } });
  const verdict = Promise.withResolvers();
  judge('playerCommand', () => verdict.promise);
  const alex = await player('Alex');
  alex.write('chat_command', { command: 'list' });
  await expect.poll(() => alex.got('keep_alive').length).toBeGreaterThan(30);
  verdict.resolve({ cancelled: false, mods: {} });
  await expect.poll(() => JSON.stringify(alex.got('system_chat'))).toContain('players online: Alex');
  expect(logged.warn).toEqual([]);
});

test("emptying the inventory with the creative screen's bin brings no item back", async () => {
  const { player } = await startServer();
  const alex = await player('Alex');
  const stone = stack('stone');
  alex.write('set_creative_slot', { slot: 36, item: stone });
  for (let slot = 0; slot < 46; slot++) alex.write('set_creative_slot', { slot, item: { itemCount: 0 } });
  // The crafting grid holds nothing, so this is answered with the whole inventory.
  alex.write('set_creative_slot', { slot: 1, item: stone });
  alex.write('use_item', { hand: 0, sequence: 1, rotation: { x: 0, y: 0 } });
  await once(alex, 'acknowledge_player_digging');
  expect(alex.got('window_items').map(({ items }) => items.filter(({ itemCount }) => itemCount))).toEqual([[], []]);
});

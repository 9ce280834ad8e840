import { expect, test } from 'vitest';
import { startServer } from './index.ts';
import { plugin, printed } from './kit.testkit.ts';

const ground = { x: 2, y: -61, z: 0 };
const above = { ...ground, y: -60 };

test('each action raises its event, and takes one tick', async () => {
  const events = ['playerChat', 'playerMove', 'playerToggleSneak', 'blockPlace', 'signChange', 'blockBreak'];
  const more = ['playerDropItem', 'playerInteractEntity', 'playerTeleport', 'playerQuit'];
  const listener = plugin(
    `for (const type of ${JSON.stringify([...events, ...more])}) api.eventOn(type, () => console.log(type));`,
  );
  await using server = await startServer({ plugins: [listener] });
  const [alice, bob] = await Promise.all([server.join('Alice'), server.join('Bob')]);
  const startMs = server.now;
  expect(await alice.chat('hi')).toEqual(['<Alice> hi']);
  await alice.moveTo({ x: 1.5, y: -60, z: 1.5 });
  await alice.sneak();
  await alice.placeBlock(above, 'oak_sign');
  await alice.writeSign(['one']);
  await alice.breakBlock(above);
  await alice.dropItem();
  await alice.clickEntity(bob);
  await alice.teleport({ x: 900, y: -60, z: 900 });
  await alice.quit();
  expect(printed(server)).toEqual([...events, ...more]);
  expect(server.now - startMs).toBe(10 * 50);
  expect([alice.isOnline, alice.location.x, bob.messages.at(-1)]).toEqual([false, 900, 'Alice left the game']);
});

test('a cancelled action has no effect and is no error, where one that no client could make is', async () => {
  await using server = await startServer({
    plugins: [
      plugin(`api.eventOn('blockBreak', async (event) => { event.cancelled = !(await event.player.isOp()); });`),
    ],
  });
  const alice = await server.join('Alice');
  await alice.breakBlock(ground);
  expect(await server.blockAt(ground)).toBe('minecraft:grass_block');
  await server.command('op Alice');
  await alice.breakBlock(ground);
  expect(await server.blockAt(ground)).toBe('minecraft:air');

  await expect(alice.breakBlock({ ...ground, x: 20 })).rejects.toThrow(
    'Alice, at 0.5, -60, 0.5, cannot reach 20, -61, 0',
  );
  await expect(alice.placeBlock({ x: 1, y: -57, z: 0 }, 'stone')).rejects.toThrow('No solid block touches 1, -57, 0');
  await expect(alice.writeSign([])).rejects.toThrow('Alice has no sign open');
  await expect(alice.clickSlot('stone')).rejects.toThrow('Alice has no menu open');
  await expect(alice.attack({ uuid: 'nobody' })).rejects.toThrow('Alice has not seen nobody');
  await server.command('kick Alice Enough');
  await expect(alice.chat('hi')).rejects.toThrow('Alice is not online: Enough');
});

test('in survival mode a dig takes as long as the tool needs, and its drop can be picked up', async () => {
  await using server = await startServer({ gameMode: 'survival' });
  const alice = await server.join('Alice');
  const ticksToBreak = async () => {
    await server.setBlock(above, 'stone');
    const startMs = server.now;
    await alice.breakBlock(above);
    expect(await server.blockAt(above)).toBe('minecraft:air');
    return (server.now - startMs) / 50;
  };
  expect(await ticksToBreak()).toBeCloseTo(150, -1);
  await alice.hold('diamond_pickaxe');
  expect(await ticksToBreak()).toBeCloseTo(6, -0.5);
  await alice.moveTo({ x: 2.5, y: -60, z: 0.5 });
  await server.until(() => alice.count('cobblestone') === 1, { maxTicks: 40 });
});

test('players fight, die and come back', async () => {
  await using server = await startServer({ gameMode: 'survival', difficulty: 'normal' });
  const [alice, bob] = await Promise.all([server.join('Alice'), server.join('Bob')]);
  await alice.hold({ type: 'diamond_sword' });
  await server.ticks(100);
  await alice.attack(bob);
  expect(bob.health).toBe(13);
  await server.command('kill Bob');
  expect(bob.health).toBe(0);
  await bob.respawn();
  expect(bob.health).toBe(20);
});

test('a player sees titles, bars, the sidebar, sounds and completions as plain text', async () => {
  const displays = plugin(`api.registerCommand('show', { async executor({ sender }) {
      await sender.sendTitle('<red>Big', 'small');
      await sender.sendActionBar('<bold>low');
      await sender.playSound('entity.player.levelup');
      const bar = await api.BossBar.create('<gold>Boss');
      await bar.addPlayer(sender);
      await bar.setProgress(0.25);
      await api.Sidebar.set(sender, '<green>Side', ['<gray>one', 'two']);
    } });`);
  await using server = await startServer({ plugins: [displays] });
  const alice = await server.join('Alice', { op: true });
  expect(await alice.complete('/gamemode su')).toEqual(['survival']);
  await alice.command('show');
  expect(alice).toMatchObject({
    title: 'Big',
    subtitle: 'small',
    actionBar: 'low',
    titles: ['Big'],
    actionBars: ['low'],
    sounds: ['minecraft:entity.player.levelup'],
    bossBars: [{ title: 'Boss', progress: 0.25 }],
    sidebar: { title: 'Side', lines: ['one', 'two'] },
  });
  await server.unloadPlugin('p');
  expect([alice.bossBars, alice.sidebar]).toEqual([[], undefined]);
});

test("a window shows a chest's slots, which a click by number, type or name takes", async () => {
  await using server = await startServer();
  const alice = await server.join('Alice');
  await server.setBlock(above, 'chest');
  const items = [{ type: 'apple', amount: 4 }, { type: 'stick', meta: { displayName: '<red>Wand' } }, { type: 'bone' }];
  await server.task('inventory.setContents', { world: 'world', ...above, items });
  await alice.clickBlock(above);
  expect(alice.menu.slots).toHaveLength(27);
  await expect(alice.clickSlot('cake')).rejects.toThrow('has no "cake", only: minecraft:apple, Wand, minecraft:bone');
  await alice.clickSlot('Wand', { shift: true });
  await alice.clickSlot(2, { shift: true });
  await alice.clickSlot('apple', { right: true });
  expect(alice.menu.slots.slice(0, 3)).toEqual([{ type: 'minecraft:apple', amount: 2 }, null, null]);
  await alice.closeMenu();
  expect([alice.menu, ...['stick', 'bone', 'apple'].map((type) => alice.count(type))]).toEqual([undefined, 1, 1, 2]);
});

test('a matcher that fails on a player or a server shows the difference', async () => {
  await using server = await startServer();
  const alice = await server.join('Alice');
  expect(() => expect(alice).toMatchObject({ health: 1 })).toThrow(/^expected \{ name: 'Alice'/);
  expect([{ ...alice }.health, { ...server }.errors]).toEqual([20, []]);
});

test('a point means the block that it is in, west and north of 0 too', async () => {
  await using server = await startServer();
  const alice = await server.join('Alice');
  const point = { x: -1.5, y: -60.5, z: -0.5 };
  await alice.breakBlock(point);
  expect(await server.blockAt(point)).toBe('minecraft:air');
  await server.setBlock(point, 'stone');
  expect(await server.blockAt({ x: -2, y: -61, z: -1 })).toBe('minecraft:stone');
});

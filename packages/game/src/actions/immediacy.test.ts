import { LateReply, tasks } from '@yeow/catalogue';
import { describe, expect, test } from 'vitest';
import { allow, refuse, script, settle, startGame } from '../game.testkit.ts';
import { CHEST, item, startWindows } from '../inventories/inventories.testkit.ts';

const FAR = { x: 5000, y: -60, z: 5000 };
const unloaded = expect.objectContaining({ type: 'UnloadedChunkException' });

describe('events', () => {
  test('a cancellable event and a permission check are observed, and put to no judge', async () => {
    const { call, listen, join } = await startGame();
    const { uuid, location } = join('Alex');
    const [teleports, checks] = [listen('playerTeleport', refuse), listen('permissionCheck')];
    expect(call('player.teleport', { uuid, ...FAR })).toBe(true);
    expect(location()).toMatchObject(FAR);
    expect(call('player.hasPermission', { uuid, permission: 'minecraft.command.list' })).toBe(true);
    expect([teleports.heard, teleports.outcomes]).toEqual([[], [allow()]]);
    expect([checks.heard, checks.outcomes]).toEqual([[], [allow()]]);
  });

  test('an event that cannot be cancelled reaches its handlers, and holds nothing', async () => {
    const { call, listen, join } = await startGame();
    const [alex, sam] = [join('Alex'), join('Sam')];
    const [levels, quits] = [listen('playerLevelChange'), listen('playerQuit')];
    expect(call('player.setLevel', { uuid: alex.uuid, value: 3 })).toBeUndefined();
    expect(call('player.kick', { uuid: alex.uuid, reason: 'Out' })).toBeUndefined();
    expect([levels.heard.length, quits.heard.length, alex.closedWith]).toEqual([1, 1, 'Out']);
    await quits.answer(allow({ quitMessage: 'Bye' }));
    expect(sam.lines().at(-1)).toBe('Bye');
  });

  test('what a listener or another player does meanwhile is judged as usual, and so is all after a throw', async () => {
    const { game, call, task, listen, join } = await startGame();
    const [alex, sam] = [join('Alex'), join('Sam')];
    const [chats, modes] = [listen('playerChat', refuse), listen('playerGameModeChange', refuse)];
    const change = () => task('player.setGamemode', { uuid: sam.uuid, value: 'survival' });
    game.host.listen('playerTeleport', { judge: () => allow(), observe: () => void change() });
    sam.send = ({ kind }) => kind === 'placed' && sam.does.chat('Whoa');
    call('player.teleport', { uuid: sam.uuid, x: 1, y: -60, z: 1 });
    expect(() => call('world.getBlock', FAR)).toThrow(unloaded);
    expect(change()).toBe(false);
    expect([chats.heard.length, modes.heard.length]).toEqual([1, 2]);
    expect(alex.lines().join()).not.toContain('Whoa');
  });

  test('listeners with `first` judge before the rest, in their own order', async () => {
    const { listen, join } = await startGame();
    const append = (letter) => (_, soFar) => allow({ message: (soFar.mods.message ?? '') + letter });
    listen('playerChat', append('c'));
    listen('playerChat', append('a'), { first: true });
    listen('playerChat', append('d'));
    listen('playerChat', append('b'), { first: true });
    const alex = join('Alex');
    alex.does.chat('hi');
    expect(alex.lines().at(-1)).toBe('<Alex> abcd');
  });
});

describe('chunks', () => {
  test('a write to an unloaded chunk throws, asks for nothing and never happens', async () => {
    const { call, task, tick, generated } = await startGame();
    const before = generated.length;
    expect(() => call('world.setBlock', { ...FAR, blockType: 'stone' })).toThrow(/312, 312 of world.*not loaded/);
    await tick(2);
    expect(generated).toHaveLength(before);
    expect((await task('world.getBlock', FAR)).type).toBe('minecraft:air');
  });

  test('a fill of up to 32,768 loaded blocks is done on return, and any other has no effect', async () => {
    const { call, task, tick, blockAt } = await startGame();
    const fill = (blockType, to) => call('world.fill', { from: { x: 0, y: 0, z: 0 }, to, blockType });
    const slow = task('world.fill', { from: { x: 0, y: 100, z: 0 }, to: { x: 31, y: 131, z: 31 }, blockType: 'dirt' });
    expect(fill('stone', { x: 31, y: 31, z: 31 })).toBe(32_768);
    expect(() => fill('glass', { x: 31, y: 32, z: 31 })).toThrow('the most in one step is 32768');
    expect(() => fill('glass', { x: 100, y: 0, z: 0 })).toThrow(unloaded);
    await tick(2);
    expect([blockAt(0, 0, 0), blockAt(31, 31, 31), await slow]).toEqual(['stone', 'stone', 32_768]);
  });

  test('a region is copied on return, with what its chests hold', async () => {
    const { call, place, put, contents } = await startWindows();
    place('chest');
    put(CHEST, { 0: '3 stone' });
    const at = { ...CHEST, z: 5 };
    expect(call('world.writeRegion', { at, ...call('world.readRegion', { from: CHEST, to: CHEST }) })).toBe(1);
    expect(contents(at)).toEqual({ 0: '3 stone' });
  });

  test('a chunk stays while its holder does, and those around the spawn follow it', async () => {
    const { game, call, task, tick } = await startGame();
    const holder = { ...script };
    await game.host.tasks['world.loadChunk']({ world: 'world', x: 312, z: 312 }, holder);
    task('world.setSpawnLocation', { x: -800, y: -60, z: 0, yaw: 0, pitch: 0 });
    await tick(200);
    expect(call('world.getBlock', FAR).type).toBe('minecraft:air');
    expect(call('world.getBlock', { x: -832, y: -61, z: 47 }).type).toBe('minecraft:grass_block');
    holder.isGone = true;
    await tick(200);
    expect(() => call('world.getBlock', FAR)).toThrow(unloaded);
  });
});

describe('parked actions', () => {
  test('a click on items that a script has taken meanwhile moves nothing', async () => {
    const { call, listen, join, place, put, contents } = await startWindows();
    const alex = join('Alex');
    place('chest');
    put(CHEST, { 0: '3 diamond' });
    expect(call('inventory.open', { ...CHEST, uuid: alex.uuid })).toBe(true);
    const clicks = listen('inventoryClick');
    alex.press(0);
    const moved = call('inventory.transfer', {
      from: { world: 'world', ...CHEST },
      to: alex.address,
      item: item('3 diamond'),
    });
    expect(moved).toBeInstanceOf(LateReply);
    await clicks.answer();
    expect([contents(CHEST), contents(alex.address), alex.sees().cursor]).toEqual([{}, { 0: '3 diamond' }, undefined]);
  });

  test('a break of a block that a script has replaced meanwhile is overtaken', async () => {
    const { call, listen, join, blockAt } = await startGame();
    const breaks = listen('blockBreak');
    const alex = join('Alex');
    alex.hold('stick');
    alex.dig(2, -61, 0);
    call('world.setBlock', { x: 2, y: -61, z: 0, blockType: 'stone' });
    await breaks.answer();
    expect([blockAt(2, -61, 0), breaks.outcomes]).toEqual(['stone', [refuse()]]);
    expect(breaks.heard[0].item).toMatchObject({ type: 'minecraft:stick' });
  });

  test('a script kills a player whose death is parked, once, and a respawn that parks answers later', async () => {
    const { call, task, listen, join, put } = await startWindows();
    const alex = join('Alex');
    const { uuid } = alex;
    put(alex.address, { 0: '3 diamond' });
    const [deaths, respawns] = [listen('playerDeath'), listen('playerRespawn')];
    const parked = task('player.setHealth', { uuid, value: 0 });
    expect(call('player.setHealth', { uuid, value: 0 })).toBe(true);
    await deaths.answer();
    expect([await parked, alex.got('died').length, alex.thrown()]).toEqual([false, 1, ['3 diamond']]);
    const { result } = call('player.respawn', { uuid });
    await respawns.answer();
    expect([await result, call('player.getHealth', { uuid })]).toEqual([true, 20]);
  });
});

test('no task returns a promise but those whose nature it is to wait', async () => {
  const { call, listen, join, place, tick } = await startWindows();
  const waiting = /^world\.(create|load|copy|unload|delete|save|paste|isChunkGenerated|unloadChunk)$/;
  const stored = /^(store|pdc|offlinePlayer)\.(get|has|list|keys)/;
  const { uuid } = join('Alex');
  place('chest');
  await tick();
  const parking = ['permissionCheck', 'playerTeleport', 'playerGameModeChange', 'playerDeath', 'playerRespawn'];
  for (const type of [...parking, 'inventoryOpen', 'inventoryClose', 'playerLevelChange', 'playerQuit']) listen(type);
  const known = {
    uuid,
    other: uuid,
    world: 'world',
    blockType: 'chest',
    command: 'tp Alex 1 1 1',
    item: item('1 stone'),
  };
  const sample = ({ type, anyCase, properties, default: usual }, name, at) => {
    const plain = { string: 'stone', number: 0, boolean: true, array: [] };
    const kind = [type].flat()[0];
    const members = () => Object.entries(properties ?? {}).map(([key, each]) => [key, sample(each, key, at)]);
    return at[name] ?? known[name] ?? usual ?? anyCase?.[0] ?? plain[kind] ?? Object.fromEntries(members());
  };

  const [promised, refusedFar] = [new Set(), new Set()];
  const audited = Object.entries(tasks).filter(
    ([type, { servedBy }]) => !servedBy && !waiting.test(type) && !stored.test(type),
  );
  for (const [type, { params }] of audited.sort(([a], [b]) => (a === 'player.kick') - (b === 'player.kick'))) {
    for (const at of [CHEST, FAR]) {
      const needed = Object.entries(params).filter(
        ([name, { optional, schema }]) => !optional || name in at || 'default' in schema,
      );
      try {
        const result = call(
          type,
          Object.fromEntries(needed.map(([name, { schema }]) => [name, sample(schema, name, at)])),
        );
        if (result instanceof Promise) promised.add(type);
        if (result instanceof LateReply) result.result.catch(() => {});
      } catch (error) {
        if (error.type === 'UnloadedChunkException') refusedFar.add(type);
      }
    }
  }
  await settle();
  expect([...promised]).toEqual([]);
  expect([...refusedFar]).toEqual(
    expect.arrayContaining(['world.fill', 'world.getSkyLightLevel', 'sign.set', 'inventory.open', 'inventory.addItem']),
  );
});

import { expect, test } from 'vitest';
import { allow, startGame } from '../game.testkit.ts';

async function withListener() {
  const kit = await startGame();
  const alex = kit.join('Alex');
  kit.game.runConsole('op Alex');
  await kit.tick();
  return { ...kit, alex, ...kit.listen('scriptEvent', () => allow()) };
}

test('an event names its sender and its place, and keeps its message as it was', async () => {
  const { game, alex, task, call, heard, tick } = await withListener();
  task('player.teleport', { uuid: alex.uuid, x: 3, y: -60, z: 4 });
  alex.does.command('scriptevent arena:admin/reset  two  "spaces" ');
  game.runConsole('scriptevent a:b');
  await tick();
  task('server.sendScriptEvent', { id: 'a:b', message: 'x'.repeat(8192) });
  call('server.sendScriptEvent', { id: 'a:b', message: '' });
  call('command.run', { command: 'scriptevent a:b end ' });
  expect(heard[0]).toEqual({
    id: 'arena:admin/reset',
    namespace: 'arena',
    message: ' two  "spaces" ',
    sourceType: 'Entity',
    sourceKey: `player:${alex.uuid}`,
    position: { x: 3, y: -60, z: 4 },
    world: 'world',
    sourceEntityId: alex.uuid,
  });
  const server = { sourceType: 'Server', position: { x: 0.5, y: -60, z: 0.5 }, world: null, sourceEntityId: null };
  expect(heard.slice(1)).toMatchObject([
    { ...server, sourceKey: 'console', message: '' },
    { ...server, sourceKey: 'plugin:test' },
    { ...server, sourceKey: 'script:arena' },
    { ...server, sourceKey: 'script:arena', message: 'end ' },
  ]);
});

test('a bad id, a long message and a sender who is no operator are refused, and nothing is published', async () => {
  const { alex, join, task, call, heard } = await withListener();
  for (const id of ['arena', 'arena:', ':reset', 'Arena:reset', 'a/b:c', 'a:b:c', `a:${'b'.repeat(255)}`]) {
    expect(() => task('server.sendScriptEvent', { id, message: '' }), id).toThrow('is not a script event id');
    expect(() => call('command.run', { command: `scriptevent ${id}` }), id).toThrow('<namespace>:<path>');
  }
  alex.does.command(`scriptevent a:b ${'x'.repeat(8193)}`);
  const sam = join('Sam');
  sam.does.command('scriptevent a:b');
  expect(alex.lines()).toContain('The message has 8193 characters; the most is 8192');
  expect([sam.lines().at(-1), heard]).toEqual(['No permission.', []]);
});

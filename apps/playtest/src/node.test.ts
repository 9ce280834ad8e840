import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, realpath, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { playtestForTest, problemsOf } from './playtest.testkit.ts';

test('a plugin with the node permission bridges the chat over the ws package', async () => {
  const relay = new WebSocketServer({ host: '127.0.0.1', port: 0, perMessageDeflate: { threshold: 0 } });
  onTestFinished(() => relay.close());
  await once(relay, 'listening');
  const connected = once(relay, 'connection');

  const playtest = playtestForTest();
  const modules = join(playtest.dir, 'projects/bridge/node_modules');
  await mkdir(modules, { recursive: true });
  await symlink(await realpath(join(import.meta.dirname, '../node_modules/ws')), join(modules, 'ws'));
  await playtest.write('plugins/Yeow/runtime/approve.json', '{"bridge": 1}');
  await playtest.installSource(
    'bridge',
    `import { once } from 'node:events';
     import { broadcast, eventOn, onUnload } from '@yeow/api';
     import WebSocket from 'ws';
     const socket = new WebSocket('ws://127.0.0.1:${relay.address().port}');
     socket.on('message', async (data: Buffer) => {
       if (data.length === 0) throw new Error('an empty message');
       broadcast(data.toString());
     });
     eventOn('playerChat', ({ player, message }) => socket.send(new TextEncoder().encode(player.name + ': ' + message)));
     onUnload(() => { socket.close(4000); return once(socket, 'close'); });`,
    { permissions: ['node'] },
  );
  const server = playtest.serve();
  const alex = await server.join('Alex');
  const [socket] = await connected;

  alex.say('héllo');
  expect(String((await once(socket, 'message'))[0])).toBe('Alex: héllo');
  socket.send('from outside');
  await alex.heard.waitFor('from outside');

  socket.send('');
  await server.log.waitFor('[bridge] Error in a promise that nothing awaits: Error: an empty message');
  await server.log.waitFor(/at .*\(src\/index\.ts:6:\d+\)/);
  await server.log.waitFor(/at .*\(ws\/lib\/websocket\.js:\d+:\d+\)/);

  server.type('stop');
  expect((await once(socket, 'close'))[0]).toBe(4000);
  expect(await server.exited).toBe(0);
  expect(problemsOf(server)).toEqual([expect.stringContaining('an empty message')]);
});

test('a thread that a system call holds for ever keeps neither a reload nor the stop from ending', async () => {
  const playtest = playtestForTest();
  const pipe = join(playtest.dir, 'pipe');
  execFileSync('mkfifo', [pipe]);
  await playtest.write('plugins/Yeow/runtime/approve.json', '{"held": 1}');
  await playtest.installSource(
    'held',
    `import { readFileSync } from 'node:fs';
     import { registerCommand } from '@yeow/api';
     registerCommand('hold', { executor: () => void readFileSync(${JSON.stringify(pipe)}) });`,
    { permissions: ['node'] },
  );
  const server = playtest.serve({ 'hang-timeout-ms': 1000 });
  await server.ask('hold', 'held has stopped');
  await server.ask('yeow reload held', /(Reloaded|Started) held/);
  server.type('stop');
  expect(await server.exited).toBe(0);
});

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { playtestForTest, problemsOf } from './playtest.testkit.ts';

test('a killed server comes back on its port, with its console, and SIGHUP stops it cleanly', async () => {
  const server = playtestForTest().serve();
  await server.join('Alex');
  const { port } = await server.ready();

  server.signalServer('SIGKILL');
  await server.log.next(/^\[\d\d:\d\d:\d\d ERROR\] The server was ended by SIGKILL\. Starting it again in 0\.5 s\.$/);
  // Typed while there is no server, and answered by the next.
  await server.ask('list', 'There are 0 of');
  expect(server.log.lines.filter((line) => line.includes(`Yeow ready on 127.0.0.1:${port} `))).toHaveLength(2);

  const sam = await server.join('Sam');
  await server.ask('list', 'players online: Sam');
  server.signal('SIGHUP');
  expect(await server.exited).toBe(0);
  await sam.heard.waitFor('Disconnected: Server closed');
  expect(problemsOf(server)).toHaveLength(1);
});

test('a killed supervisor leaves no server behind', async () => {
  const server = playtestForTest().serve();
  await server.ask('list', 'There are 0 of');
  server.signal('SIGKILL');
  // This waits for the output to close, which the server holds open for as long as it lives.
  await server.exited;
  expect(server.log.lines.at(-1)).toContain('Stopping the server');
});

test('a server that dies after "stop" is not started again', async () => {
  const playtest = playtestForTest();
  await playtest.installSource(
    'lingering',
    `import { onUnload } from '@yeow/api';
     onUnload(() => { console.log('unloading'); return new Promise(() => {}); });`,
  );
  const server = playtest.serve();
  await server.ask('stop', '[lingering] unloading');
  server.signalServer('SIGKILL');
  expect(await server.exited).toBe(137);
  expect(server.log.lines.at(-1)).toContain('ended by SIGKILL while it was stopping');
});

test('a server that V8 aborts for one plugin comes back', async () => {
  const playtest = playtestForTest();
  await playtest.installSource(
    'huge',
    `import { registerCommand } from '@yeow/api';
     registerCommand('huge', { executor: ({ reply }) => reply('x'.repeat(2e8).split('')[0]) });`,
  );
  const server = playtest.serve();
  await server.ask('huge', /The server was ended by SIG\w+\. Starting it again/);
  await server.ask('yeow list', 'huge 1.0.0: running');
});

test('a process that was paused finds no hang when it goes on', async () => {
  const playtest = playtestForTest();
  await playtest.installSource(
    'busy',
    `import { registerCommand } from '@yeow/api';
     registerCommand('work', { executor() {
       let last = Date.now();
       console.log('working');
       for (let now = last; now - last < 2500; now = Date.now()) last = now;
       for (const end = Date.now() + 300; Date.now() < end; );
       console.log('woke up');
     } });`,
  );
  const server = playtest.serve({ 'hang-timeout-ms': 2500 });
  await server.ask('work', '[busy] working');
  server.signalServer('SIGSTOP');
  await sleep(3500);
  server.signalServer('SIGCONT');
  await server.log.waitFor('[busy] woke up');
  await server.ask('yeow list', 'busy 1.0.0: running');
  expect(problemsOf(server)).toEqual([]);
});

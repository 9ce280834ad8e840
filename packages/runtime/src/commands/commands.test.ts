import { expect, test } from 'vitest';
import { runtimeWith } from '../runtime.testkit.ts';

const completing = (body) => `
  const callbackId = keep(async ({ args, _requestId }) => {
    const answer = (requestId) => call('command.tabComplete', { callbackId, completions: args, requestId });
    ${body}
  });
  command('c', () => {}, { completerCbId: callbackId });`;

test("a command is the sender's, whatever name it claims, and gets a mutable payload", async () => {
  const { commands, run, says } = await runtimeWith({
    Homes: `command('Home', (r) => { r.sender.name += '!'; say(r); }, { pluginName: 'other', aliases: ['h'], permission: { node: 'n' } });`,
  });
  expect(commands.get('home')).toMatchObject({
    namespace: 'homes',
    aliases: ['h'],
    permission: { node: 'n', default: 'op' },
  });
  run('home', 'a', 'b');
  await says({ sender: { name: 'Ada!', uuid: 'u', isPlayer: true }, args: ['a', 'b'], label: 'home' });
});

test('registering again replaces a command, and unregisterAll removes them', async () => {
  const { commands, run, says } = await runtimeWith({
    p: `command('c', () => say('old')); command('d', say); command('c', () => say(call('command.unregisterAll')));`,
  });
  run('c');
  await says(true);
  expect(commands.size).toBe(0);
});

test('a completer that echoes no request id is asked one request at a time', async () => {
  const { completions } = await runtimeWith({ p: completing(`await sleep(args[0] === 'slow' ? 100 : 0); answer();`) });
  expect(await Promise.all([completions('c', 'slow'), completions('c', 'quick')])).toEqual([['slow'], ['quick']]);
});

test('a late answer is not taken for that of the next request', async () => {
  const { completions, problems } = await runtimeWith(
    {
      p: completing(
        `if (args[0] === 'late') return void (globalThis.late = () => answer(_requestId)); late(); answer(_requestId);`,
      ),
    },
    { completionTimeoutMs: 1000 },
  );
  expect(await completions('c', 'late')).toBeUndefined();
  expect(await completions('c', 'next')).toEqual(['next']);
  expect(problems()).toEqual(['WARN [p] did not complete /c within 1000 ms.']);
});

test("a script's registrations are made before the next script runs, even unawaited", async () => {
  const register = (name) => `post('command.register', { commandName: '${name}', callbackId: keep(say) }, 'low');`;
  const slowTask = `post('world.getHighestBlockY', { world: 'w', x: 0, z: 0 }, 'low');`;
  const { commands } = await runtimeWith({ a: slowTask + register('first'), b: register('second') });
  expect([...commands.keys()]).toEqual(['first', 'second']);
});

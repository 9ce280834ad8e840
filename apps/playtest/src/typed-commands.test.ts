import { expect, test } from 'vitest';
import { playtestForTest, problemsOf } from './playtest.testkit.ts';

const PLUGIN = `
import { log, mm, overload, registerCommand, subcommand, World } from '@yeow/api';

registerCommand('put', {
  args: { at: 'blockPosition', block: 'block' },
  async run({ args: { at, block }, reply }) {
    await new World(at.world).setBlock(at.x, at.y, at.z, block);
    await reply(mm\`Put \${block.type} at y \${at.y}\`);
  },
  overloads: [
    overload({ args: { world: 'world' }, run: async ({ args, reply }) => reply('From y ' + (await args.world.snap()).minY) }),
  ],
  subcommands: {
    note: subcommand({
      permission: 'put.note',
      args: {
        to: 'players',
        mood: { type: 'word', completer: async (sender) => ['glad', 'glum', 'calm', 'g' + sender.name] },
        text: { type: 'text', optional: true },
      },
      run: ({ args }) => Promise.all(args.to.map((player) => player.sendMessage(mm\`\${player.name}: \${args.mood} \${args.text}\`))),
    }),
  },
});
registerCommand('put', { args: { text: 'text', more: 'word' }, run() {} }).catch((error) => log.info(error.reason));
`;

test("a plugin's typed command is read, checked and completed, and outlives an unsound replacement", async () => {
  const playtest = playtestForTest();
  await playtest.installSource('put', PLUGIN);
  const server = playtest.serve();
  const alex = await server.join('Alex');
  await server.log.waitFor('The syntax of /put is unsound: the argument "more" follows a text');
  const ask = async (line, answer) => {
    alex.say(line);
    await alex.heard.next(answer);
  };

  await ask('/put ~2 ~ ~ oak_stairs[facing=east]', 'Put minecraft:oak_stairs at y -60');
  const beside = alex.bot.entity.position.offset(2, 0, 0);
  await expect.poll(() => alex.bot.blockAt(beside).getProperties().facing).toBe('east');
  await ask('/put ~ ~ ~ cheese', 'Expected a block');
  await server.ask('put world', 'From y -64');

  await ask('/put note Alex glad', 'No permission.');
  await server.ask('op Alex', 'Made Alex a server operator');
  await ask('/put note @a glad <red>so  %s', 'Alex: glad <red>so  %s');
  await ask('/put note @s calm', 'Alex: calm undefined');
  expect((await alex.bot.tabComplete('/put note @a g')).map(({ match }) => match)).toEqual(['glad', 'glum', 'gAlex']);
  expect(problemsOf(server)).toEqual([]);
});

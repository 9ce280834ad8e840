import { builtInCommand } from '@yeow/catalogue';
import { expect, test } from 'vitest';
import { startGame } from '../game.testkit.ts';
import { toPlain } from '../text/index.ts';

const failure = (type, message) => expect.objectContaining({ type, message: expect.stringContaining(message) });

/** Neither player is an operator. */
async function withPlayers() {
  const kit = await startGame();
  const [alex, sam] = [kit.join('Alex'), kit.join('Sam')];
  await kit.tick();
  const run = (command, as?) => kit.call('command.run', { command, uuid: as?.uuid });
  return { ...kit, alex, sam, run };
}

test('a line has had its effect on return, as the player or at the spawn, and only the caller gets its feedback', async () => {
  const { run, alex, task, listen, logged, blockAt } = await withPlayers();
  for (const type of ['permissionCheck', 'playerTeleport', 'playerGameModeChange', 'playerDeath']) listen(type);
  const said = [alex.lines(), [...logged.info]];
  expect(run('/setblock ~ ~5 ~ stone')).toEqual({ successCount: 1, output: ['Changed the block at 0, -55, 0'] });
  for (const line of ['tp @s 9 -60 9', 'fill ~~1~ ~1~1~ glass', 'gamemode a', 'give "Alex" stick 2', 'time set 5']) {
    expect(run(line, alex).successCount, line).toBe(1);
  }
  expect([blockAt(0, -55, 0), blockAt(10, -59, 9), task('world.getTime')]).toEqual(['stone', 'glass', 5]);
  expect(task('player.getGamemode', alex)).toBe('adventure');
  expect(run('clear @s stick', alex).output).toEqual(['Removed 2 item(s) from player Alex']);
  expect([alex.lines(), logged.info]).toEqual(said);
  expect([run('kill Alex').successCount, task('player.getHealth', alex)]).toEqual([1, 0]);
});

test('a line that comes to nothing counts 0, and one that cannot run throws', async () => {
  const { run } = await withPlayers();
  expect(run('kill @a[name=Nobody]')).toEqual({ successCount: 0, output: ['No player was found'] });
  expect(run('gamemode c @a').successCount).toBe(0);
  expect(() => run('frobnicate')).toThrow(failure('CommandException', 'Unknown command "frobnicate"'));
  expect(() => run('setblock 0 0 0 nonsense')).toThrow(failure('CommandException', 'nonsense'));
  expect(() => run('setblock 9000 0 0 stone')).toThrow(failure('UnloadedChunkException', 'not loaded'));
  expect(() => run('fill 0 0 0 40 40 40 stone')).toThrow('the most in one step');
});

test("its rights are level 2's and /kick, also through /execute and for a player who has more", async () => {
  const { game, run, alex, sam, tick } = await withPlayers();
  game.runConsole('op Alex');
  await tick();
  const ran = [];
  const execute = ({ label }) => ran.push(label);
  game.host.registerCommand(builtInCommand('yeow', 'qs', 'op', '', execute));
  for (const holders of ['op', 'none']) {
    const permission = { node: `shop.${holders}`, default: holders };
    game.host.registerCommand({ namespace: 'shop', name: `for-${holders}`, description: '', permission, execute });
  }
  for (const line of ['op Sam', 'deop Alex', 'save-all', 'qs list', 'for-none', 'execute in world run op Sam']) {
    for (const as of [undefined, alex])
      expect(() => run(line, as), line).toThrow(failure('CommandException', 'No permission'));
  }
  run('for-op', sam);
  expect(run('execute in world run kick Sam Out').output).toEqual(['Kicked Sam: Out']);
  expect([ran, sam.closedWith]).toEqual([['for-op'], 'Out']);
});

test("/tellraw and /title take Java's components, Bedrock's rawtext and plain text", async () => {
  const { run, alex, sam } = await withPlayers();
  run('scoreboard objectives add kills dummy');
  run('scoreboard players set Sam kills 7');
  run('tellraw @a [{"text":"Hi ","color":"red"},{selector:"@a"}]');
  expect(sam.got('message').at(-1).text).toMatchObject({ text: 'Hi ', color: 'red', extra: [{ text: 'Alex, Sam' }] });
  const rawtext = [{ text: '§a<b>' }, { selector: '@s' }, { text: ' ' }, { score: { name: '*', objective: 'kills' } }];
  run(`tellraw @a ${JSON.stringify({ rawtext })}`, alex);
  expect([alex, sam].map((one) => one.got('message').at(-1).text.extra)).toEqual([
    [{ text: '§a<b>Alex ' }],
    [{ text: '§a<b>Alex 7' }],
  ]);
  expect(() => run('tellraw @a {"text":"open"')).toThrow(failure('CommandException', 'cannot be read'));

  sam.updates.length = 0;
  for (const rest of ['times 1 2s 3', 'subtitle "Soon"', 'title [Arena] Go', 'actionbar {text:"Run"}', 'reset'])
    run(`title Sam ${rest}`);
  expect(sam.updates.map(({ text, ...rest }) => ({ ...rest, ...(text && { text: toPlain(text) }) }))).toEqual([
    { kind: 'titleTimes', fadeIn: 1, stay: 40, fadeOut: 3 },
    { kind: 'titlePart', part: 'subtitle', text: 'Soon' },
    { kind: 'titlePart', part: 'title', text: '[Arena] Go' },
    { kind: 'actionBar', text: 'Run' },
    { kind: 'titleCleared', resetsTimes: true },
  ]);
});

test('/playsound reaches those in earshot, or with a least volume', async () => {
  const { run, alex, sam, task } = await withPlayers();
  task('player.teleport', { uuid: sam.uuid, x: 100.5, y: -60, z: 0.5 });
  const heard = (client) => client.got('sound').map(({ sound }) => sound);
  expect(run('playsound minecraft:ui.button.click voice @a').output).toEqual([
    'Played sound minecraft:ui.button.click to Alex',
  ]);
  expect(run('playsound ui.button.click master Sam').successCount).toBe(0);
  run('playsound ui.button.click master Sam ~ ~ ~ 1 2 0.5');
  run('playsound random.toast Sam');
  expect(heard(alex)).toMatchObject([{ source: 9 }]);
  expect(heard(sam)).toMatchObject([
    { at: { x: 98.5 }, volume: 0.5, pitch: 2 },
    { key: 'minecraft:ui.toast.in', at: { x: 100.5 }, volume: 1 },
  ]);
});

test('/kill removes the dropped items that a selector matches', async () => {
  const { run, task, alex } = await withPlayers();
  const [near, far] = [2, 20].map((x) =>
    task('world.spawnItem', { x, y: -60, z: 0, item: { type: 'stick', amount: 1 } }),
  );
  const left = () => [near, far].map((uuid) => task('entity.get', { uuid }) !== null);
  expect(run('kill @e[type=zombie]')).toEqual({ successCount: 0, output: ['No entity was found'] });
  expect([run('kill @e[type=item,r=5]').output, left()]).toEqual([['Killed Stick'], [false, true]]);
  expect([run('kill @e[type=!player]').successCount, left()]).toEqual([1, [false, false]]);
  expect(task('player.getHealth', alex)).toBe(20);
});

test("Bedrock's data values, numbered game modes and bare tags with a colon are taken", async () => {
  const { run, task, alex } = await withPlayers();
  for (const line of ['give @s stick 9 0', 'clear @s stick 0 2', 'gamemode 2', 'tag @s add rank:VIP']) run(line, alex);
  expect(run('clear @s stick -1', alex).output).toEqual(['Removed 7 item(s) from player Alex']);
  expect([task('player.getGamemode', alex), task('entity.getTags', alex)]).toEqual(['adventure', ['rank:VIP']]);
  expect(() => run('give @s stick 1 14', alex)).toThrow(failure('CommandException', 'from -1 to 0 for <data>'));
});

test('/scoreboard changes the main board, which clients see', async () => {
  const { run, task, alex, tick } = await withPlayers();
  const scores = () =>
    ['Alex', 'Sam', '#round', 'Red team'].map((entry) => task('scoreboard.getScore', { objective: 'kills', entry }));
  const lines = `objectives add kills dummy "<red>Kills"; objectives setdisplay sidebar kills; players set @a kills 5;
    players add Alex kills 2; players remove #round kills 1; players add "Red team" kills 2147483647; players add * kills 1`;
  for (const line of lines.split(/;\s+/)) expect(run(`scoreboard ${line}`).successCount, line).toBe(1);
  expect(scores()).toEqual([8, 6, 0, -(2 ** 31)]);
  await tick();
  expect([toPlain(alex.got('objective')[0].title), alex.got('slot')[0].objective]).toEqual(['<red>Kills', 'kills']);
  expect(run('scoreboard objectives add kills dummy').successCount).toBe(0);
  run('scoreboard players reset Alex');
  expect(scores()).toEqual([0, 6, 0, -(2 ** 31)]);
  run('scoreboard objectives remove kills');
  expect(run('scoreboard players set Sam kills 1').output).toEqual(['Unknown scoreboard objective "kills"']);
});

test("the commands that scripts lean on yield to a plugin's", async () => {
  const { game, run } = await withPlayers();
  for (const name of ['title', 'tellraw', 'playsound', 'scoreboard']) {
    game.host.registerCommand({ namespace: 'p', name, description: '', execute: ({ reply }) => reply('mine') });
    expect(run(name).output).toEqual(['mine']);
  }
});

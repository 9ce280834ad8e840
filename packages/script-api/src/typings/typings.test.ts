import { spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tasks } from '@yeow/catalogue';
import { expect, onTestFinished, test } from 'vitest';
import { STUB_FILES, TYPINGS_FILE } from '../index.ts';
import { MODULES } from '../modules.ts';
import { pythonStub } from './python-stub.ts';
import { supportSections } from './support.ts';
import { typeScriptTypings } from './typescript.ts';

const MARK = '<!-- The rest comes from the facades. To update it: npm test -- packages/script-api --update -->';

test('script-api.d.ts is the description', () =>
  expect(typeScriptTypings(MODULES, tasks)).toMatchFileSnapshot(fileURLToPath(TYPINGS_FILE)));

test('yeow.pyi is the description', () =>
  expect(pythonStub(MODULES['@yeow/script-api'])).toMatchFileSnapshot(fileURLToPath(STUB_FILES[0])));

test('docs/script-api.md is the description', async () => {
  const path = fileURLToPath(new URL('../../../../docs/script-api.md', import.meta.url));
  const [introduction] = (await readFile(path, 'utf8')).split(MARK);
  await expect(`${introduction}${[MARK, ...supportSections(MODULES)].join('\n\n')}\n`).toMatchFileSnapshot(path);
});

const RIGHT = `
import { DisplaySlotId, EntityComponentTypes, EntityHealthComponent, ItemStack, Player, type Vector3 } from '@minecraft/server';
import { ActionFormData, FormRejectError } from '@minecraft/server-ui';
import { world as same } from '@yeow/script-api';

world.beforeEvents.chatSend.subscribe((event) => {
  event.cancel = event.message.includes('!');
  system.run(async () => {
    const { selection } = await new ActionFormData().title('Kit').button({ text: 'Bread' }).show(event.sender);
    if (selection === 0) event.sender.getComponent('minecraft:inventory')?.container.addItem(new ItemStack('bread', 2));
  });
});
system.runJob((function* () { yield; })());
const objective = same.scoreboard.addObjective('kills');
world.scoreboard.setObjectiveAtDisplaySlot(DisplaySlotId.Sidebar, { objective });
world.scoreboard.clearObjectiveAtDisplaySlot('List');
for (const entity of world.getDimension('overworld').getEntities({ tags: ['red'] })) {
  const home: Vector3 = entity.location;
  entity.setDynamicProperty('home', home);
  const health: number | undefined = entity.getComponent(EntityComponentTypes.Health)?.currentValue;
  if (entity instanceof Player) console.log(entity.name, health, entity.dimension.getBlock(home)?.getComponent('sign')?.getText());
}
world.getDimension('overworld').getBlock({ x: 0, y: 0, z: 0 })?.getComponent('minecraft:inventory')?.block.location;
world.getAllPlayers()[0].getComponent(EntityHealthComponent.componentId)?.resetToMaxValue();
system.callTask('bossbar.addPlayer', { id: 'wave', uuid: world.getAllPlayers()[0] });
system.callTask('recipe.getForItem', { item: new ItemStack('bread') })[0].startsWith(system.callTask('server.getMotd'));
system.callTaskAsync('world.create', { name: 'arena', terrain: 'void' }).then((made) => made.name.length);
export const hasQuit = (error: unknown) => error instanceof FormRejectError && error.reason === 'PlayerQuit';
`;

const WRONG = [
  'setTimeout(() => {}, 1);',
  "fetch('');",
  'process.exit();',
  "world.setDynamicProperty('list', [1]);",
  "world.scoreboard.getObjective('kills').addScore('Alex', 1);",
  "world.scoreboard.clearObjectiveAtDisplaySlot('Top');",
  "world.getAllPlayers()[0].getComponent('minecraft:inventory')?.currentValue;",
  "world.afterEvents.chatSend.subscribe((event) => { event.message = ''; });",
  'world.afterEvents.pistonActivate;',
  "system.callTask('bossbar.make', { id: 'wave' });",
  "system.callTask('bossbar.addPlayer', { id: 'wave' });",
  "system.callTask('server.getMaxPlayers').length;",
  "import { Player } from '@minecraft/server'; new Player();",
  "import { ActionFormData } from '@minecraft/server';",
];

test('a right script type-checks against the typings alone, and each line of a wrong one fails', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'yeow-typings-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const compilerOptions = { strict: true, noEmit: true, lib: ['es2023'], types: [], module: 'esnext' };
  const files = {
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'script-api.d.ts': typeScriptTypings(MODULES, tasks),
    'right.ts': RIGHT,
    'wrong.ts': WRONG.join('\n'),
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  const tsc = join(createRequire(import.meta.url).resolve('typescript/package.json'), '../bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], { cwd: folder, encoding: 'utf8' });
  const errors = stdout.split(/\r?\n/).filter((line) => /^\S/.test(line));
  const faulted = errors.map((line) => WRONG[Number(/^wrong\.ts\((\d+)/.exec(line)?.[1]) - 1] ?? line);
  expect([...new Set(faulted)]).toEqual(WRONG);
}, 30_000);

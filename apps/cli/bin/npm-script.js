// What the root's npm scripts run: `npm-script.js NAME ARGS...`.
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { envWith, runChild } from './child.js';
import { continueOnNode24 } from './relaunch.js';
import { continueSupervised } from './supervisor.js';

await continueOnNode24();

const root = fileURLToPath(new URL('../../..', import.meta.url));
const [name = '', ...args] = process.argv.slice(2);
const packageDir = process.cwd();
const packing = () => import('../src/pack/packer/npm-scripts.ts');

/** @type {Record<string, () => Promise<void>>} */
const scripts = {
  start: async () => (await import('../src/start.ts')).start(root, args),
  yeow: async () => (await import('../src/cli.ts')).runCli(args),
  demo: () => runEntry('apps/playtest/src/demo/main.ts'),
  bench: () => runEntry('apps/bench/src/main.ts'),
  test: runChecks,
  prepare: async () => (await packing()).prepare(),
  prepack: async () => (await packing()).prepack(packageDir),
  postpack: async () => (await packing()).postpack(packageDir),
};

const script = scripts[name];
if (!script) throw new Error(`Expected one of: ${Object.keys(scripts).join(', ')}`);
// Until `postpack` has run, a package.json differs from the lockfile.
if (name !== 'postpack') await (await import('./set-up.js')).setUp(root);
if (name === 'start' || (name === 'yeow' && args[0] === 'serve')) await continueSupervised();
// npm runs a script at the root; paths in its arguments are meant from where the user stood.
process.chdir(process.env.INIT_CWD ?? '.');
await script();

/**
 * Runs a program in this process, with the arguments it would have if started by itself.
 * @param {string} entry
 * @returns {Promise<void>}
 */
async function runEntry(entry) {
  const path = join(root, entry);
  process.argv = [process.execPath, path, ...args];
  await import(pathToFileURL(path).href);
}

/** @returns {Promise<void>} */
async function runChecks() {
  const turbo = join(root, 'node_modules/turbo/bin/turbo');
  const plainOutput = ['--ui=stream', '--log-order=stream', '--log-prefix=none'];
  const env = {
    ...envWith(process.execPath, join(root, 'node_modules/.bin/pnpm')),
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_TELEMETRY_MESSAGE_DISABLED: '1',
  };
  const command = [turbo, 'run', 'vitest', ...plainOutput, '--', ...args];
  const { status } = await runChild(process.execPath, command, { cwd: root, env, stdio: 'inherit' });
  process.exit(status);
}

// Runs on Node 24, before any dependency is installed.
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { fail, runInstaller } from './child.js';

const inputs = [
  'package.json',
  'pnpm-{lock,workspace}.yaml',
  '{packages,apps}/*/package.json',
  'fixtures/package.json',
];
const lockWaitMs = 10 * 60_000;

/**
 * Installs the checkout's dependencies, unless nothing that decides them has changed since the last time.
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function setUp(root) {
  const stamp = join(root, 'node_modules/.yeow-installed');
  const wanted = fingerprint(root);
  const isCurrent = () => existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted;
  if (isCurrent()) return;

  // Two scripts started at once take turns. SQLite lends the file lock, which a crash cannot leave held.
  mkdirSync(join(root, 'node_modules'), { recursive: true });
  using lock = new DatabaseSync(join(root, 'node_modules/.yeow-installing'), { timeout: lockWaitMs });
  lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  if (isCurrent()) return;

  rmSync(stamp, { force: true });
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  // An outer npm or NODE_ENV may have asked for `force` or `prod`.
  const args = `--yes ${packageManager} install --frozen-lockfile --ignore-scripts --no-force --prod=false`;
  console.error('Installing dependencies');
  const ending = await runInstaller('npx', args.split(' '), root).catch(() => undefined);
  if (ending?.status !== 0) fail(`Could not install the dependencies. To see why, run this in ${root}: npx ${args}`);
  writeFileSync(stamp, wanted);
}

/**
 * @param {string} root
 * @returns {string}
 */
function fingerprint(root) {
  // pnpm's launch scripts hold absolute paths, and esbuild, Biome and turbo are native programs.
  const hash = createHash('sha256').update(`${root} ${process.platform} ${process.arch}`);
  for (const file of globSync(inputs, { cwd: root }).sort()) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

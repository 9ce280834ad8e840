import { availableParallelism, totalmem } from 'node:os';
import type { SandboxSettings } from '../control.ts';

const SYSTEMS: Readonly<Record<string, string>> = { win32: 'windows', darwin: 'macos' };

/** The `env` channel. */
export function readEnv({ owner, minecraftVersion, yeowVersion }: SandboxSettings): object {
  return {
    cpus: availableParallelism(),
    memory: totalmem(),
    arch: `${SYSTEMS[process.platform] ?? process.platform}-${process.arch === 'arm' ? 'armv7' : process.arch}`,
    minecraftVersion,
    yeow: { platform: 'node', version: yeowVersion },
    now: Math.round((performance.timeOrigin + performance.now()) * 1000),
    pluginDir: `plugins/${owner}`,
  };
}

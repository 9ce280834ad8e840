import { availableParallelism, totalmem } from 'node:os';
import type { Channel, ChannelContext } from './channel.ts';
import { dataFolderOf } from './fs/data-folder.ts';

const SYSTEMS: Readonly<Record<string, string>> = { win32: 'windows', darwin: 'macos' };

export const ARCH = `${SYSTEMS[process.platform] ?? process.platform}-${process.arch === 'arm' ? 'armv7' : process.arch}`;

/** The `env` channel. */
export function openEnv({ settings }: ChannelContext): Channel {
  const { minecraftVersion, yeowVersion } = settings;
  const pluginDir = dataFolderOf(settings);
  const serve = (): object => ({
    cpus: availableParallelism(),
    memory: totalmem(),
    arch: ARCH,
    minecraftVersion,
    yeow: { platform: 'node', version: yeowVersion },
    now: Math.round((performance.timeOrigin + performance.now()) * 1000),
    pluginDir,
  });
  return { serve };
}

import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Channel, ChannelContext } from '../channel.ts';
import { diskChannel, diskOf, type Operation } from './disk.ts';
import { atOnce } from './errors.ts';
import { pathOperations } from './operations.ts';
import { Streams } from './streams.ts';

/** Room for the base64 of as much as one read may give. */
const MAX_FRAME_MIB = 96;

const PREFIXES = [
  ['', 'plugin'],
  ['plugin.', 'plugin'],
  ['server.', 'server'],
  ['outer.', 'outer'],
] as const;

/** The `fs` channel. */
export function openFs(context: ChannelContext): Channel {
  const { places } = diskOf(context);
  const { permissions, serverDir } = context.settings;
  const streams = new Streams(places, permissions);
  const operations: Record<string, Operation> = {
    'outer.getServerPath': () => ({ job: atOnce('.', () => ({ path: serverDir })) }),
    'outer.systemPaths': () => ({
      job: atOnce('~', () => ({ home: homedir(), desktop: join(homedir(), 'Desktop'), temp: tmpdir() })),
    }),
  };
  for (const [prefix, scope] of PREFIXES) {
    const ofScope = { ...pathOperations(places, scope), ...streams.operations(scope) };
    for (const [name, operation] of Object.entries(ofScope)) operations[prefix + name] = operation;
  }
  return {
    ...diskChannel('fs', context, operations),
    frameLimit: { bytes: MAX_FRAME_MIB * 2 ** 20, name: 'the limit for one write' },
  };
}

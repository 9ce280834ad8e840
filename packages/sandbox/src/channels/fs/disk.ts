import type { Channel, ChannelContext } from '../channel.ts';
import { Arguments } from './arguments.ts';
import { dataFolderOf } from './data-folder.ts';
import { Places } from './places.ts';
import { DiskQueue, type Work } from './queue.ts';

/** What a plugin's `fs`, `assets` and `config` channels share, so that their frames keep one order. */
export interface Disk {
  readonly places: Places;
  readonly queue: DiskQueue;
}

/** Checks a frame and gives its work, none of which has begun. */
export type Operation = (args: Arguments) => Work;

const disks = new WeakMap<ChannelContext, Disk>();

export function diskOf(context: ChannelContext): Disk {
  const { settings, pulse } = context;
  const disk = disks.get(context) ?? {
    places: new Places(settings.serverDir, dataFolderOf(settings)),
    queue: new DiskQueue(pulse),
  };
  disks.set(context, disk);
  return disk;
}

export function diskChannel(
  name: string,
  context: ChannelContext,
  table: Readonly<Record<string, Operation>>,
): Channel {
  const { queue } = diskOf(context);
  const operations = new Map(Object.entries(table));
  return {
    waiterKey: () => 'cb',
    serve({ operation = '', args, cb }) {
      const work = operations.get(operation)?.(new Arguments(`${name} ${operation}`, args));
      if (!work) throw new Error(`Unknown ${name} operation: ${operation.slice(0, 100)}`);
      if (cb === undefined) return queue.runNow(work);
      const bytes = work.bytes ?? JSON.stringify(args).length;
      queue.submit({ ...work, bytes }, (outcome) => context.answer(cb, outcome));
      return null;
    },
    drain: () => queue.idle(),
  };
}

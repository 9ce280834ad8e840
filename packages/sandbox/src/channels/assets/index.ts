import { posix, relative, resolve, sep } from 'node:path';
import { Assets, entryName } from '@yeow/fs-assets/files';
import type { Channel, ChannelContext } from '../channel.ts';
import type { Encoding } from '../fs/arguments.ts';
import { diskChannel, diskOf, type Operation } from '../fs/disk.ts';
import { about, atOnce } from '../fs/errors.ts';
import { replaceFile } from '../fs/files.ts';
import type { Job } from '../fs/queue.ts';

/** The `assets` channel. */
export function openAssets(context: ChannelContext): Channel {
  const { places } = diskOf(context);
  const { serverDir, owner, assets: archive } = context.settings;
  const assets = new Assets(archive);

  const read =
    (encoding: Encoding): Operation =>
    (args) => {
      const path = args.path();
      return { job: atOnce(path, () => ({ data: assets.read(path).toString(encoding) })) };
    };
  const copy = (path: string, dest: string, isDurable: boolean): Job<void> =>
    about(dest, () => replaceFile(places.locate('plugin', dest, 'change'), assets.slices(path), { isDurable }));
  const fromServerDir = (dest: string): string =>
    relative(serverDir, resolve(serverDir, 'plugins', owner, dest.replaceAll('\\', '/'))).replaceAll(sep, '/');

  function* extract(path: string, dest: string): Job {
    // Throws for a missing asset, before any folder is made for it.
    assets.size(path);
    yield* copy(path, dest, true);
    return { path: fromServerDir(dest) };
  }

  function* extractDir(folder: string, dest: string): Job {
    const paths = assets.list(folder);
    if (paths.length === 0) throw new Error(`Asset not found: ${folder}`);
    yield* atOnce(dest, () => places.locate('plugin', dest, 'change'));
    const nameStart = entryName(folder).length + 1;
    // Flushing each of thousands of files would take seconds, and they can be extracted again.
    for (const path of paths) yield* copy(path, posix.join(dest, path.slice(nameStart)), false);
    return { path: fromServerDir(dest) };
  }

  return diskChannel('assets', context, {
    read: read('utf8'),
    readBase64: read('base64'),
    extract: (args) => ({ job: extract(args.path(), args.path('dest')) }),
    extractDir: (args) => ({ job: extractDir(args.path(), args.path(args.has('dest') ? 'dest' : 'path')) }),
  });
}

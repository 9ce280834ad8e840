import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { field, tag } from '../nbt/index.ts';
import { StorageError } from '../storage-error.ts';
import { borderTags, readBorder } from './border-tags.ts';
import { withChanges } from './changes.ts';
import { checkedVersion, DamagedFile, packDat, readDat } from './dat-file.ts';
import { makeFolder, replaceFile } from './durable-file.ts';
import type { Border } from './level.ts';

export interface BorderFile {
  readonly border: Border;
  /** One call at a time. Writes nothing if the border is as it was. */
  save(border: Border): Promise<void>;
}

async function readBorderFile(file: string) {
  try {
    const dat = await readDat(file);
    if (!dat) return undefined;
    const data = field(dat.root, 'data', 'compound');
    if (!data) throw new DamagedFile(file, 'it has no compound "data"');
    return { root: dat.root, data, version: checkedVersion(file, dat.root) };
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    throw new StorageError(`${error.message}. Restore it from a backup, or delete it to have the default border.`);
  }
}

/** Opens `world_border.dat`. `absent` gives the border until there is a file, and the version to make one in. */
export async function openBorderFile(file: string, absent: { border: Border; version: number }): Promise<BorderFile> {
  const found = await readBorderFile(file);
  const { version } = found ?? absent;
  const first = found ? readBorder(found.data, version) : absent.border;
  let saved: Border | undefined = first;
  return {
    border: first,
    async save(border) {
      if (isDeepStrictEqual(border, saved)) return;
      const fresh = borderTags(border, version);
      const data = found ? withChanges(found.data, borderTags(first, version), fresh) : fresh;
      // After a failure, the file may hold either border.
      saved = undefined;
      await makeFolder(dirname(file));
      await replaceFile(
        file,
        await packDat({ DataVersion: tag('int', version), ...found?.root, data: tag('compound', data) }),
      );
      saved = border;
    },
  };
}

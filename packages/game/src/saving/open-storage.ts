import type { Log } from '@yeow/catalogue';
import { diskStorage, type Storage } from '@yeow/storage';
import { sharedMaterials } from '../materials/materials.ts';

/** The worlds and the database of a server's folder. Rejects with a `StorageError` if either is refused. */
export function openStorage(dir: string, levelName: string, log: Log): Promise<Storage> {
  return diskStorage({ dir, levelName, log, blocks: sharedMaterials().blocks.map(({ kind }) => kind) });
}

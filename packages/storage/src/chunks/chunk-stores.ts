import * as fs from 'node:fs/promises';
import type { Log } from '../log.ts';
import { Aside } from '../regions/aside.ts';
import type { Disk } from '../regions/disk.ts';
import { Gate } from '../regions/gate.ts';
import { StorageError } from '../storage-error.ts';
import { AnvilStore } from './anvil-store.ts';
import { CodecPool } from './codec-pool.ts';
import type { BlockKind, ChunkStore, ChunkStores } from './stored-chunk.ts';

/** Across all worlds. */
const MAX_OPEN_REGIONS = 8;

export function chunkStores(options: { blocks: readonly BlockKind[]; log: Log; disk?: Disk }): ChunkStores {
  const { blocks, log, disk = fs } = options;
  const pool = new CodecPool(blocks);
  const openFiles = new Gate(MAX_OPEN_REGIONS);
  const stores = new Set<ChunkStore>();
  let isClosed = false;
  return {
    open({ regionDir, asideDir, environment }) {
      if (isClosed) throw new StorageError(`${regionDir} cannot be opened: storage is closed.`);
      const place = { disk, log, dir: regionDir, aside: new Aside(disk, asideDir) };
      const store: ChunkStore = new AnvilStore({
        place,
        environment,
        pool,
        openFiles,
        onClosed: () => stores.delete(store),
      });
      stores.add(store);
      return store;
    },
    async readEntities(path, fingerprint) {
      if (isClosed) throw new StorageError('storage is closed');
      return pool.readEntities(path, fingerprint);
    },
    async close() {
      isClosed = true;
      await Promise.all([...stores].map((store) => store.close()));
      await pool.close();
    },
  };
}

import type { DatabaseSync } from 'node:sqlite';
import type { ChunkPosition, SavedBlock } from './holdings.ts';

const PLACE = 'world, chunk_x, chunk_z, cell';

/** Blocks that their regions may lack. Writes go to `waiting_blocks`, where a null state deletes. */
export function blockTable(sql: DatabaseSync) {
  sql.exec(`
    CREATE TEMP TABLE waiting_blocks (
      world TEXT, chunk_x INTEGER, chunk_z INTEGER, cell INTEGER, state TEXT, entity TEXT, PRIMARY KEY (${PLACE})
    );
    CREATE TEMP VIEW current_blocks AS
      SELECT * FROM waiting_blocks WHERE state IS NOT NULL
      UNION ALL
      SELECT * FROM blocks b WHERE NOT EXISTS (
        SELECT 1 FROM waiting_blocks w
        WHERE (w.world, w.chunk_x, w.chunk_z, w.cell) = (b.world, b.chunk_x, b.chunk_z, b.cell)
      )`);
  const put = 'INSERT OR REPLACE INTO waiting_blocks';
  const insert = sql.prepare(`${put} VALUES (?, ?, ?, ?, ?, ?)`);
  const drop = sql.prepare(`${put} SELECT ${PLACE}, NULL, NULL FROM current_blocks WHERE world = ?`);
  const copy = sql.prepare(
    `${put} SELECT :to, chunk_x, chunk_z, cell, state, entity FROM current_blocks WHERE world = :from`,
  );
  const chunks = sql.prepare('SELECT DISTINCT chunk_x, chunk_z FROM current_blocks WHERE world = ? ORDER BY 1, 2');
  const inChunk = sql.prepare('SELECT * FROM current_blocks WHERE world = ? AND chunk_x = ? AND chunk_z = ?');

  return {
    /** Stores what waits. To be run in a transaction. */
    storeSql: `
      DELETE FROM blocks WHERE (${PLACE}) IN (SELECT ${PLACE} FROM waiting_blocks WHERE state IS NULL);
      INSERT OR REPLACE INTO blocks SELECT * FROM waiting_blocks WHERE state IS NOT NULL;`,
    clearSql: 'DELETE FROM waiting_blocks;',

    chunks: (world: string): ChunkPosition[] =>
      chunks.all(world.toLowerCase()).map((row) => ({ chunkX: Number(row.chunk_x), chunkZ: Number(row.chunk_z) })),
    inChunk: (world: string, { chunkX, chunkZ }: ChunkPosition): SavedBlock[] =>
      inChunk.all(world.toLowerCase(), chunkX, chunkZ).map(({ cell, state, entity }) => ({
        world,
        chunkX,
        chunkZ,
        cell: Number(cell),
        state: String(state),
        entity: entity === null ? undefined : String(entity),
      })),
    set({ world, chunkX, chunkZ, cell, state, entity }: SavedBlock): void {
      insert.run(world.toLowerCase(), chunkX, chunkZ, cell, state, entity ?? null);
    },
    remove(world: string, { chunkX, chunkZ }: ChunkPosition, cells: readonly number[]): void {
      for (const cell of cells) insert.run(world.toLowerCase(), chunkX, chunkZ, cell, null, null);
    },
    /** Gives how many there were. */
    dropWorld: (world: string): number => Number(drop.run(world.toLowerCase()).changes),
    copyWorld: (from: string, to: string): void => void copy.run({ from: from.toLowerCase(), to: to.toLowerCase() }),
  };
}

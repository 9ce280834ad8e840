import { logFailure } from '../actions/failure.ts';
import type { Mechanic } from '../mechanic.ts';
import type { World } from '../world/world.ts';
import { type ImportParts, WorldImport } from './world-import.ts';

/** A world opens once this many regions around its spawn are read, or after this long. The rest come meanwhile. */
const NEAR_REGIONS = 9;
const MAX_WAIT_MS = 3000;

/** The entities of a world that vanilla or Paper has saved. */
export class ImportedEntities implements Mechanic {
  readonly #parts: ImportParts;

  constructor(parts: ImportParts) {
    this.#parts = parts;
  }

  async furnish(world: World): Promise<void> {
    const { database, log } = this.#parts;
    const names = await world.folder.entityRegions().catch((error: Error) => void log.warn(error.message));
    if (!names?.length) return;
    const notes = await database.readNotes({ importsOf: world.name });
    const work = new WorldImport(world, new Map(notes.map(({ key, value }) => [key, value])), this.#parts);

    const opening = Promise.withResolvers<void>();
    const timer = setTimeout(opening.resolve, MAX_WAIT_MS);
    const takeAll = async (): Promise<void> => {
      await work.take(names.slice(0, NEAR_REGIONS)).finally(opening.resolve);
      await work.take(names.slice(NEAR_REGIONS));
      work.report();
    };
    takeAll().catch((error: unknown) => logFailure(log, `Importing the entities of ${world.name}`, error));
    await opening.promise;
    clearTimeout(timer);
  }
}

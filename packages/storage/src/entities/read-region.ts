import { hash } from 'node:crypto';
import { open, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { namespaced } from '../chunks/block-states.ts';
import { DATA_VERSION, OLDEST_DATA_VERSION } from '../chunks/stored-chunk.ts';
import { type Compound, field, listField, readNbt } from '../nbt/index.ts';
import { readHeader } from '../regions/aside.ts';
import { inflate } from '../regions/compression.ts';
import { readAt } from '../regions/disk.ts';
import { SECTOR_BYTES, SLOTS } from '../regions/header.ts';
import { type ChunkRecord, Damage, Refusal } from '../regions/record.ts';
import { externalRecord, isStub, recordIn } from '../regions/sectors.ts';
import { readEntity } from './entity-tags.ts';
import type { EntityRegion, FoundEntity } from './found.ts';
import { regionPlaceOf } from './list-regions.ts';

/** Runs on a codec thread, which does other work between any two chunks. Undefined if it has that fingerprint. */
export async function readEntityRegion(task: {
  path: string;
  fingerprint?: string;
}): Promise<EntityRegion | undefined> {
  const { path } = task;
  await using file = await open(path, 'r');
  const header = await readHeader(file);
  const fingerprint = `${header.fileBytes} ${hash('sha256', header.bytes).slice(0, 16)}`;
  if (fingerprint === task.fingerprint) return undefined;

  const region: EntityRegion = { path, fingerprint, entities: [], others: new Map(), problems: [] };
  const { x = 0, z = 0 } = regionPlaceOf(basename(path)) ?? {};
  for (const slot of SLOTS) {
    if (header.isAbsent(slot)) continue;
    const chunk = [x * 32 + (slot & 31), z * 32 + (slot >> 5)];
    try {
      const fault = header.fault(slot);
      if (fault) throw new Damage(fault);
      const { start, count } = header.extent(slot);
      const record = recordIn(await readAt(file, start * SECTOR_BYTES, count * SECTOR_BYTES));
      const external = join(dirname(path), `c.${chunk.join('.')}.mcc`);
      readChunk(isStub(record) ? externalRecord(record, await readFile(external)) : record, region);
    } catch (error) {
      region.problems.push(`chunk ${chunk.join(', ')}: ${(error as Error).message}`);
    }
  }
  return region;
}

function readChunk(record: ChunkRecord, { entities, others }: EntityRegion): void {
  for (const { type, entity } of entitiesIn(record)) {
    if (entity) entities.push(entity);
    else others.set(type, (others.get(type) ?? 0) + 1);
  }
}

export interface ListedEntity {
  readonly type: string;
  readonly nbt: Compound;
  readonly isRider: boolean;
  /** Undefined if Yeow does not take it. */
  readonly entity: FoundEntity | undefined;
}

/** Those of one chunk, each before its passengers. Throws a `Damage`, an `NbtError` or a `Refusal`. */
export function entitiesIn(record: ChunkRecord): ListedEntity[] {
  const root = readNbt(inflate(record)).value;
  const version = field(root, 'DataVersion', 'int') ?? 0;
  const all = listField(root, 'Entities', 'compound');
  if (all.length > 0 && version > DATA_VERSION) throw new Refusal('it is from a Minecraft newer than 1.21.11');
  if (all.length > 0 && version < OLDEST_DATA_VERSION) {
    throw new Refusal('it is from before Minecraft 1.21. Start Paper or vanilla on the world with --forceUpgrade');
  }
  const list = (nbt: Compound, isRider: boolean): ListedEntity[] => {
    const type = namespaced(field(nbt, 'id', 'string') ?? 'unknown');
    const riders = listField(nbt, 'Passengers', 'compound').flatMap((rider) => list(rider, true));
    return [{ type, nbt, isRider, entity: readEntity(type, nbt, version, isRider) }, ...riders];
  };
  return all.flatMap((nbt) => list(nbt, false));
}

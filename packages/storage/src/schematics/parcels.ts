import { setImmediate } from 'node:timers/promises';
import { Deserializer, Serializer } from 'node:v8';
import type { Schematic } from './schematic.ts';

/** A block entity takes the main thread some microseconds to receive, and a schematic can have very many. */
const ENTITIES_A_PARCEL = 500;

type BlockEntities = Schematic['blockEntities'];

/** A schematic on its way between threads. */
export interface Posted extends Omit<Schematic, 'blockEntities'> {
  readonly parcels: readonly Uint8Array[];
}

export function posted({ blockEntities, ...box }: Schematic): Posted {
  const entries = [...blockEntities];
  const parcels: Uint8Array[] = [];
  for (let start = 0; start < entries.length; start += ENTITIES_A_PARCEL) {
    // Not `v8.serialize`: its arrays come back as views of the parcel, which each chunk's save would then copy whole.
    const serializer = new Serializer();
    serializer.writeHeader();
    serializer.writeValue(new Map(entries.slice(start, start + ENTITIES_A_PARCEL)));
    parcels.push(serializer.releaseBuffer());
  }
  return { ...box, parcels };
}

/** Lets other work run between the parcels. */
export async function received({ parcels, ...box }: Posted): Promise<Schematic> {
  const blockEntities: BlockEntities = new Map();
  for (const parcel of parcels) {
    const deserializer = new Deserializer(parcel);
    deserializer.readHeader();
    for (const [index, entity] of deserializer.readValue() as BlockEntities) blockEntities.set(index, entity);
    await setImmediate();
  }
  return { ...box, blockEntities };
}

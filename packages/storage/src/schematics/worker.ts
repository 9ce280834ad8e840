import { move, transferableSymbol, valueSymbol, workerData } from 'piscina';
import { BlockStates } from '../chunks/block-states.ts';
import { NbtError } from '../nbt/index.ts';
import { StorageError } from '../storage-error.ts';
import { posted } from './parcels.ts';
import { readSponge } from './sponge.ts';

const states = new BlockStates(workerData);

/** A refusal is returned, since an error loses its class between threads. */
export default function read(bytes: Uint8Array) {
  try {
    const schematic = posted(readSponge(bytes, states));
    const moved = { [transferableSymbol]: [schematic.states.buffer], [valueSymbol]: schematic };
    return move(moved as Parameters<typeof move>[0]);
  } catch (error) {
    if (error instanceof StorageError) return { refusal: error.message };
    if (error instanceof NbtError) return { refusal: `The schematic is damaged: ${error.message}.` };
    throw error;
  }
}

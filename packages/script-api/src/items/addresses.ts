import { InvalidArgumentError, InvalidStateError } from '../describe/errors.ts';
import { isPresent } from '../entities/presence.ts';
import { task } from '../run/link.ts';

/** Bedrock's inventory leaves out what is worn, and the off hand. */
const CARRIED_SLOTS = 36;

/** As the `inventory.*` tasks take it. */
export type Address =
  | { readonly uuid: string; readonly enderChest?: boolean }
  | { readonly world: string; readonly x: number; readonly y: number; readonly z: number };

export function sizeOf(address: Address): number {
  return 'uuid' in address && !address.enderChest ? CARRIED_SLOTS : task('inventory.getSize', address);
}

/** Why there is no container to be had at the address, if there is none. */
export function absenceAt(address: Address): string | undefined {
  if ('uuid' in address) return isPresent({ facade: 'Player', uuid: address.uuid }) ? undefined : 'Its player has left';
  try {
    task('inventory.getSize', address);
    return undefined;
  } catch (error) {
    if (error instanceof InvalidArgumentError || error instanceof InvalidStateError) return error.message;
    throw error;
  }
}

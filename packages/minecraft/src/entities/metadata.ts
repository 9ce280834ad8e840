import type { AnyEntity } from '@yeow/game';
import type { Packet } from '../play/packet.ts';
import { data } from '../wire/protocol.ts';

/** By the name that minecraft-data has for each field: its type on the wire, and its value. */
export type Fields = Record<string, readonly [type: string, value: unknown] | false | undefined>;

const factsOf = ({ typeKey }: AnyEntity) =>
  data.entitiesByName[typeKey.slice('minecraft:'.length)] as { id: number; metadataKeys: string[] };

export const typeIdOf = (entity: AnyEntity): number => factsOf(entity).id;

/** Leaves out the fields that the entity's type lacks, since a client disconnects over one. */
export function metadata(entity: AnyEntity, fields: Fields): Packet {
  const { metadataKeys } = factsOf(entity);
  const entries = Object.entries(fields).flatMap(([name, field]) => {
    const key = metadataKeys.indexOf(name);
    return field && key >= 0 ? [{ key, type: field[0], value: field[1] }] : [];
  });
  return ['entity_metadata', { entityId: entity.entityId, metadata: entries }];
}

/** Sets bit n for the nth flag. */
export const bits = (...flags: boolean[]): number => flags.reduce((all, flag, bit) => all | (Number(flag) << bit), 0);

/** A turn in 256 steps, as a signed byte. */
export const angle = (degrees: number): number => (Math.round((degrees * 256) / 360) << 24) >> 24;

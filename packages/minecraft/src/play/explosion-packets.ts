import type { ExplosionUpdate } from '@yeow/game';
import { ByteWriter } from '../wire/bytes.ts';
import { data, playPacketId } from '../wire/protocol.ts';
import type { PacketTable } from './packet.ts';
import { writeSoundName } from './sound-packet.ts';

const EXPLOSION = playPacketId('explosion');
const NO_KNOCKBACK = 0;
/** From this power on, an explosion is a cloud of bursts and not one. */
const LARGE = 2;
/** What flies from the broken blocks, with its size. */
const DEBRIS = [
  ['poof', 0.5],
  ['smoke', 1],
] as const;

const particleId = (name: string): number => data.particlesByName[name]?.id as number;

export const explosionPackets: PacketTable<ExplosionUpdate> = {
  explosion({ at, power, blockCount }) {
    const out = new ByteWriter(128).varint(EXPLOSION).f64(at.x).f64(at.y).f64(at.z).f32(power).i32(blockCount);
    out.u8(NO_KNOCKBACK).varint(particleId(power < LARGE ? 'explosion' : 'explosion_emitter'));
    writeSoundName(out, 'minecraft:entity.generic.explode').varint(DEBRIS.length);
    // Each at the usual speed, and as often as the other.
    for (const [name, size] of DEBRIS) out.varint(particleId(name)).f32(size).f32(1).varint(1);
    return [out.finish()];
  },
};

import type { Sound } from '@yeow/game';
import { ByteWriter } from '../wire/bytes.ts';
import { playPacketId } from '../wire/protocol.ts';

const SOUND_EFFECT = playPacketId('sound_effect');
const BY_NAME = 0;
const NO_FIXED_RANGE = 0;
const MASTER = 0;

/** Written here because minecraft-protocol leaves a stray byte before a sound that goes by its name. */
export function writeSoundName(out: ByteWriter, key: string): ByteWriter {
  return out.varint(BY_NAME).byteArray(Buffer.from(key)).u8(NO_FIXED_RANGE);
}

export function soundPacket({ key, at, volume, pitch, source = MASTER }: Sound): Buffer {
  const out = writeSoundName(new ByteWriter(128).varint(SOUND_EFFECT), key).varint(source);
  for (const coordinate of [at.x, at.y, at.z]) out.i32(Math.trunc(coordinate * 8));
  for (const bits of new Int32Array(Float32Array.of(volume, pitch).buffer)) out.i32(bits);
  // The seed picks among the sound's variants.
  return out
    .i32(0)
    .i32(Math.floor(Math.random() * 2 ** 31))
    .finish();
}

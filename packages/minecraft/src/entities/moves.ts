import type { Figure } from '@yeow/game';
import { ByteWriter } from '../wire/bytes.ts';
import { playPacketId } from '../wire/protocol.ts';

const MOVE = playPacketId('entity_move_look');
const HEAD = playPacketId('entity_head_rotation');

/** Thousands of these go out each tick, which the library's serializer takes too long over. */
export function movePackets(figures: readonly Figure[]): Buffer[] {
  const out = new ByteWriter(24 * figures.length);
  const ends: number[] = [];
  for (const { entityId, shown, body } of figures) {
    out.varint(MOVE).varint(entityId).i16(shown.dx).i16(shown.dy).i16(shown.dz);
    ends.push(out.u8(shown.yaw).u8(shown.pitch).u8(Number(body.isOnGround)).length);
    if (shown.hasTurned) ends.push(out.varint(HEAD).varint(entityId).u8(shown.yaw).length);
  }
  const bytes = out.finish();
  return ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end));
}

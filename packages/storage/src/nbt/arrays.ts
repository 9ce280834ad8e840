import { type Long, NbtError } from './tag.ts';

/** Reads a count, and refuses one that the remaining bytes could not hold, before anything is allocated. */
export function readCount(buffer: Buffer, offset: number, bytesEach: number): number {
  const count = buffer.readInt32BE(offset);
  if (count < 0 || count * bytesEach > buffer.length - offset - 4) {
    throw new NbtError(`the length ${count} at byte ${offset} does not fit in the NBT`);
  }
  return count;
}

const viewOf = (buffer: Buffer) => new DataView(buffer.buffer, buffer.byteOffset, buffer.length);

// Most of a chunk is in these two types. protodef's own arrays allocate a result for each element.

export function readBytes(buffer: Buffer, offset: number) {
  const value = new Array<number>(readCount(buffer, offset, 1));
  for (let i = 0; i < value.length; i++) value[i] = ((buffer[offset + 4 + i] as number) << 24) >> 24;
  return { value, size: sizeOfBytes(value) };
}

export function writeBytes(value: readonly number[], buffer: Buffer, offset: number): number {
  buffer.set(value, buffer.writeInt32BE(value.length, offset));
  return offset + sizeOfBytes(value);
}

export const sizeOfBytes = (value: readonly number[]) => 4 + value.length;

export function readLongs(buffer: Buffer, offset: number) {
  const view = viewOf(buffer);
  const value = new Array<Long>(readCount(buffer, offset, 8));
  for (let i = 0, at = offset + 4; i < value.length; i++, at += 8)
    value[i] = [view.getInt32(at), view.getInt32(at + 4)];
  return { value, size: sizeOfLongs(value) };
}

export function writeLongs(value: readonly Long[], buffer: Buffer, offset: number): number {
  const view = viewOf(buffer);
  let at = buffer.writeInt32BE(value.length, offset);
  for (const long of value) {
    view.setInt32(at, long[0]);
    view.setInt32(at + 4, long[1]);
    at += 8;
  }
  return at;
}

export const sizeOfLongs = (value: readonly Long[]) => 4 + 8 * value.length;

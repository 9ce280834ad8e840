import lz4 from 'lz4js';
// @ts-expect-error: the file has no types.
import xxh32 from 'lz4js/xxh32.js';
import { Damage, MAX_CHUNK_BYTES, tooLarge } from './record.ts';

// lz4-java's own framing. Each block has the magic, a method and size class, two lengths and a checksum.
const MAGIC = 'LZ4Block';
const HEAD_BYTES = 21;
const STORED = 0x10;
const COMPRESSED = 0x20;
const CHECKSUM_SEED = 0x9747b28c;
const CHECKSUM_BITS = 0x0fffffff;

export function inflateLz4Blocks(bytes: Uint8Array): Buffer {
  const input = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const blocks: Uint8Array[] = [];
  let total = 0;
  for (let at = 0; ; ) {
    const damage = () => new Damage(`its LZ4 block at byte ${at} is broken`);
    if (at + HEAD_BYTES > input.length || input.toString('latin1', at, at + MAGIC.length) !== MAGIC) throw damage();
    const token = input.readUInt8(at + 8);
    const packedLength = input.readUInt32LE(at + 9);
    const length = input.readUInt32LE(at + 13);
    if (length === 0 && packedLength === 0) return Buffer.concat(blocks);
    if (length > 1024 << (token & 0x0f) || packedLength > lz4.compressBound(length)) throw damage();
    total += length;
    if (total > MAX_CHUNK_BYTES) throw tooLarge();

    const packed = input.subarray(at + HEAD_BYTES, at + HEAD_BYTES + packedLength);
    const method = token & 0xf0;
    if (method !== STORED && method !== COMPRESSED) throw damage();
    const block = method === STORED ? packed : new Uint8Array(length);
    const got = method === STORED ? packed.length : lz4.decompressBlock(packed, block, 0, packed.length, 0);
    if (got !== length) throw damage();
    if ((xxh32.hash(CHECKSUM_SEED, block, 0, length) & CHECKSUM_BITS) !== input.readUInt32LE(at + 17)) throw damage();
    blocks.push(block);
    at += HEAD_BYTES + packedLength;
  }
}

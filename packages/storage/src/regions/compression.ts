import { deflateSync, gunzipSync, inflateSync } from 'node:zlib';
import { codeOf } from './disk.ts';
import { inflateLz4Blocks } from './lz4.ts';
import {
  type ChunkRecord,
  CUSTOM,
  Damage,
  GZIP,
  LZ4,
  MAX_CHUNK_BYTES,
  Refusal,
  tooLarge,
  UNCOMPRESSED,
  ZLIB,
} from './record.ts';

const ZLIB_LEVEL = 3;

export function inflate({ compression, bytes }: ChunkRecord): Uint8Array {
  if (compression === UNCOMPRESSED) return bytes;
  if (compression === LZ4) return inflateLz4Blocks(bytes);
  if (compression === CUSTOM) {
    throw new Refusal("it has a mod's compression. Save the world again with region-file-compression=deflate");
  }
  if (compression !== GZIP && compression !== ZLIB) throw new Damage(`${compression} is not a compression type`);
  try {
    return (compression === GZIP ? gunzipSync : inflateSync)(bytes, { maxOutputLength: MAX_CHUNK_BYTES });
  } catch (error) {
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge();
    const isBadData = ['Z_DATA_ERROR', 'Z_BUF_ERROR', 'Z_NEED_DICT'].includes(codeOf(error) ?? '');
    throw isBadData ? new Damage(`it does not decompress (${(error as Error).message})`) : error;
  }
}

export function deflate(nbt: Uint8Array): ChunkRecord {
  // What could not be read back is not written.
  if (nbt.length > MAX_CHUNK_BYTES) throw tooLarge();
  // zlib gives a view of a larger buffer, all of which would be posted.
  return { compression: ZLIB, bytes: new Uint8Array(deflateSync(nbt, { level: ZLIB_LEVEL })) };
}

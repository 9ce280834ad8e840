import type { InflateRaw } from 'node:zlib';

const SLICE_BYTES = 2 ** 20;

/** What `inflateRawSync` loops over. Node has no public way to inflate synchronously a slice at a time. */
interface SteppedInflate extends InflateRaw {
  readonly _handle: {
    writeSync(flush: number, from: Uint8Array, at: number, bytes: number, to: Buffer, toAt: number, room: number): void;
  };
  /** After a step: the room left in the output, and the input not yet taken. */
  readonly _writeState: readonly [number, number];
}

/** Unpacks deflated bytes in slices of up to 1 MiB, so that a caller can stop a bomb at any size. */
export function* inflateSlices(packed: Uint8Array, expectedBytes: number): Generator<Buffer> {
  const { createInflateRaw, constants } = process.getBuiltinModule('node:zlib');
  const inflate = createInflateRaw().on('error', () => {}) as SteppedInflate;
  try {
    for (let room = 0, left = packed.length; room === 0; ) {
      const slice = Buffer.allocUnsafe(Math.min(expectedBytes + 1, SLICE_BYTES));
      inflate._handle.writeSync(constants.Z_FINISH, packed, packed.length - left, left, slice, 0, slice.length);
      if (inflate.errored) throw inflate.errored;
      [room, left] = inflate._writeState;
      yield slice.subarray(0, slice.length - room);
    }
  } finally {
    inflate.close();
  }
}

/** The same for bytes that a zip stores as they are. They are copied, since other threads share the zip. */
export function* storedSlices(stored: Uint8Array): Generator<Buffer> {
  for (let at = 0; at < stored.length; at += SLICE_BYTES) yield Buffer.from(stored.subarray(at, at + SLICE_BYTES));
}

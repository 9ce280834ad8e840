/** Bytes from a client that break the protocol or a limit. The message completes "Dropped <client>: ". */
export class ProtocolError extends Error {}

/** Lengths and packet ids all fit in a varint of this many bytes. */
const MAX_PREFIX_BYTES = 4;

/** Reads the varint that starts a frame or a packet. Undefined if `bytes` ends first. */
export function readPrefix(bytes: Buffer, offset = 0): { value: number; end: number } | undefined {
  let value = 0;
  for (let index = 0; index < MAX_PREFIX_BYTES; index++) {
    const byte = bytes[offset + index];
    if (byte === undefined) return undefined;
    value |= (byte & 0x7f) << (7 * index);
    if (byte < 0x80) return { value, end: offset + index + 1 };
  }
  throw new ProtocolError('it sent an overlong length or packet id');
}

/** Writes the packets that hold thousands of values, which the library's serializer takes too long over. */
export class ByteWriter {
  #buffer: Buffer;
  #length = 0;

  constructor(expectedBytes: number) {
    this.#buffer = Buffer.allocUnsafe(expectedBytes);
  }

  get length(): number {
    return this.#length;
  }

  /** Takes back all but the first `length` bytes. */
  truncate(length: number): void {
    this.#length = length;
  }

  varint(value: number): this {
    this.#reserve(5);
    let rest = value >>> 0;
    for (; rest >= 0x80; rest >>>= 7) this.#buffer[this.#length++] = rest | 0x80;
    this.#buffer[this.#length++] = rest;
    return this;
  }

  u8(value: number): this {
    this.#reserve(1);
    this.#buffer[this.#length++] = value;
    return this;
  }

  i16(value: number): this {
    this.#reserve(2);
    this.#length = this.#buffer.writeInt16BE(value, this.#length);
    return this;
  }

  i32(value: number): this {
    this.#reserve(4);
    this.#length = this.#buffer.writeInt32BE(value, this.#length);
    return this;
  }

  f32(value: number): this {
    this.#reserve(4);
    this.#length = this.#buffer.writeFloatBE(value, this.#length);
    return this;
  }

  f64(value: number): this {
    this.#reserve(8);
    this.#length = this.#buffer.writeDoubleBE(value, this.#length);
    return this;
  }

  /** With its length before it. */
  byteArray(bytes: Uint8Array): this {
    return this.varint(bytes.length).raw(bytes);
  }

  raw(bytes: Uint8Array): this {
    this.#reserve(bytes.length);
    this.#buffer.set(bytes, this.#length);
    this.#length += bytes.length;
    return this;
  }

  /** As many values to a long as fit whole, the first in its lowest bits. */
  packed(values: Uint16Array, bits: number): this {
    const perLong = Math.floor(64 / bits);
    for (let first = 0; first < values.length; first += perLong) {
      const end = Math.min(first + perLong, values.length);
      let low = 0;
      let high = 0;
      for (let index = first, shift = 0; index < end; index++, shift += bits) {
        const value = values[index] as number;
        if (shift >= 32) high |= value << (shift - 32);
        else {
          low |= value << shift;
          if (shift + bits > 32) high |= value >>> (32 - shift);
        }
      }
      this.i32(high).i32(low);
    }
    return this;
  }

  finish(): Buffer {
    return this.#buffer.subarray(0, this.#length);
  }

  #reserve(bytes: number): void {
    if (this.#length + bytes <= this.#buffer.length) return;
    const larger = Buffer.allocUnsafe(2 * (this.#length + bytes));
    this.#buffer.copy(larger, 0, 0, this.#length);
    this.#buffer = larger;
  }
}

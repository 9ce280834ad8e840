import type { Decipheriv } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import { ProtocolError, readPrefix } from './bytes.ts';

/** Cuts a client's byte stream into packets. Sizes are checked before anything is kept or inflated. */
export class Inbox {
  #bytes: Buffer = Buffer.alloc(0);
  /** What has come since. It is joined on only when the frame is whole, so a slow frame costs no more than a quick. */
  #arrivals: Buffer[] = [];
  #missingBytes = 0;
  #decipher: Decipheriv | undefined;

  /** Applies to all that follows the packet just taken, some of which may have come with it. */
  decryptWith(decipher: Decipheriv): void {
    this.#decipher = decipher;
    this.#bytes = decipher.update(this.#bytes);
  }

  add(bytes: Buffer): void {
    this.#arrivals.push(this.#decipher?.update(bytes) ?? bytes);
    this.#missingBytes -= bytes.length;
  }

  /** The next whole packet. A packet can change the rules for the one after it, so each call states them. */
  next(maxBytes: number, isCompressed: boolean): Buffer | undefined {
    if (this.#missingBytes > 0) return undefined;
    if (this.#arrivals.length > 0) this.#bytes = Buffer.concat([this.#bytes, ...this.#arrivals]);
    this.#arrivals = [];

    const length = readPrefix(this.#bytes);
    if (!length) return undefined;
    checkSize(length.value, maxBytes);
    const end = length.end + length.value;
    this.#missingBytes = end - this.#bytes.length;
    if (this.#missingBytes > 0) return undefined;

    const frame = this.#bytes.subarray(length.end, end);
    this.#bytes = this.#bytes.subarray(end);
    return isCompressed ? inflate(frame, maxBytes) : frame;
  }
}

function checkSize(bytes: number, maxBytes: number): void {
  if (bytes > maxBytes) throw new ProtocolError(`it sent a packet of ${bytes} bytes, and the limit is ${maxBytes}`);
}

function inflate(frame: Buffer, maxBytes: number): Buffer {
  const size = readPrefix(frame);
  if (!size) throw new ProtocolError('it sent an empty packet');
  if (size.value === 0) return frame.subarray(size.end);
  checkSize(size.value, maxBytes);
  try {
    const packet = inflateSync(frame.subarray(size.end), { maxOutputLength: size.value });
    if (packet.length === size.value) return packet;
  } catch {
    // Refused below, like a packet that comes out too short.
  }
  throw new ProtocolError(`it sent a packet that does not inflate to the ${size.value} bytes that it states`);
}

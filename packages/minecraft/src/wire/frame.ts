import { promisify } from 'node:util';
import { constants, deflate, deflateSync } from 'node:zlib';
import { ByteWriter } from './bytes.ts';

/** The compression threshold of a connection that does not compress. */
export const UNCOMPRESSED = -1;

/** Below this, deflating a packet takes the main thread less time than handing it to the thread pool. */
const OFF_THREAD_BYTES = 1024;

const DEFLATE_OPTIONS = { level: constants.Z_BEST_SPEED };
const deflateOffThread = promisify(deflate);

/** A packet as it goes on the wire. One frame serves every client with that threshold. */
export class Frame {
  /** A promise while the packet is being deflated. */
  bytes: Buffer | Promise<void>;
  /** What it counts for in a backlog. */
  readonly packetBytes: number;

  constructor(packet: Buffer, threshold: number) {
    this.packetBytes = packet.length;
    if (threshold < 0) this.bytes = new ByteWriter(packet.length + 5).byteArray(packet).finish();
    else if (packet.length < threshold) this.bytes = enclose(0, packet);
    else if (packet.length < OFF_THREAD_BYTES)
      this.bytes = enclose(packet.length, deflateSync(packet, DEFLATE_OPTIONS));
    else {
      this.bytes = deflateOffThread(packet, DEFLATE_OPTIONS).then((deflated) => {
        this.bytes = enclose(packet.length, deflated);
      });
    }
  }
}

/** Several packets that need no deflating become one frame, which is then queued and copied once for each client. */
export function framesOf(packets: readonly Buffer[], threshold: number): Frame[] {
  if (packets.length < 2 || (threshold >= 0 && packets.some(({ length }) => length >= threshold))) {
    return packets.map((packet) => new Frame(packet, threshold));
  }
  const packetBytes = packets.reduce((sum, { length }) => sum + length, 0);
  const out = new ByteWriter(packetBytes + 6 * packets.length);
  for (const packet of packets) {
    if (threshold < 0) out.byteArray(packet);
    else
      out
        .varint(packet.length + 1)
        .u8(0)
        .raw(packet);
  }
  return [{ bytes: out.finish(), packetBytes }];
}

function enclose(inflatedBytes: number, body: Buffer): Buffer {
  const header = new ByteWriter(5).varint(inflatedBytes).finish();
  return new ByteWriter(body.length + 10)
    .varint(header.length + body.length)
    .raw(header)
    .raw(body)
    .finish();
}

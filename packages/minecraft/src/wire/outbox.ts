import type { Cipheriv } from 'node:crypto';
import type { Socket } from 'node:net';
import type { Frame } from './frame.ts';

/** Writes frames in order, waiting for those still being deflated. One run of code makes one write to the socket. */
export class Outbox {
  readonly #socket: Socket;
  #frames: Frame[] = [];
  #queuedBytes = 0;
  #isDue = false;
  #isEnding = false;
  #cipher: Cipheriv | undefined;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  /** What has been sent and not yet taken by the operating system. */
  get backlogBytes(): number {
    return this.#queuedBytes + this.#socket.writableLength;
  }

  encryptWith(cipher: Cipheriv): void {
    this.#cipher = cipher;
  }

  push(frame: Frame): void {
    this.#frames.push(frame);
    this.#queuedBytes += frame.packetBytes;
    this.#schedule();
  }

  /** Ends the socket after the last frame. */
  end(): void {
    this.#isEnding = true;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    process.nextTick(() => this.#write());
  }

  #write(): void {
    const ready: Buffer[] = [];
    for (const { bytes, packetBytes } of this.#frames) {
      if (bytes instanceof Promise) {
        bytes.then(
          () => this.#write(),
          (error) => this.#socket.destroy(error),
        );
        break;
      }
      ready.push(bytes);
      this.#queuedBytes -= packetBytes;
    }
    this.#frames = this.#frames.slice(ready.length);
    this.#isDue = this.#frames.length > 0;
    if (!this.#socket.writable) return;
    if (ready.length > 0) {
      const plain = ready.length === 1 ? (ready[0] as Buffer) : Buffer.concat(ready);
      this.#socket.write(this.#cipher?.update(plain) ?? plain);
    }
    if (this.#isEnding && !this.#isDue) this.#socket.end();
  }
}

import type * as Net from 'node:net';
import { isObject } from '@yeow/frames';
import { loadLibrary } from '../../library.ts';

const NEWLINE = 0x0a;

export interface LineListener {
  listening(port: number): void;
  connected(): void;
  /** What it throws is the child's fault. */
  message(message: Record<string, unknown>): void;
  /** `fault` continues a sentence about the service. */
  closed(fault: string | undefined): void;
}

/** A loopback port that takes one connection, and exchanges a JSON object per line with it. */
export class NativeLine {
  readonly #listener: LineListener;
  readonly #maxLineBytes: number;
  readonly #server: Net.Server;
  readonly #decoder = new TextDecoder();
  #socket: Net.Socket | undefined;
  #pieces: Buffer[] = [];
  #pieceBytes = 0;
  #isClosed = false;

  constructor(maxLineBytes: number, listener: LineListener) {
    this.#listener = listener;
    this.#maxLineBytes = maxLineBytes;
    const server = loadLibrary<typeof Net>('node:net').createServer({ noDelay: true }, (socket) => this.#adopt(socket));
    this.#server = server;
    server.maxConnections = 1;
    server.on('error', (error) => this.#break(`got no port: ${error.message}`));
    server.listen(0, '127.0.0.1', () => listener.listening((server.address() as Net.AddressInfo).port));
  }

  get isConnected(): boolean {
    return this.#socket !== undefined && !this.#isClosed;
  }

  /** What has been written and the child has not taken. */
  get unreadBytes(): number {
    return this.#socket?.writableLength ?? 0;
  }

  write(json: string): void {
    if (this.isConnected) this.#socket?.write(`${json}\n`);
  }

  /** Reads nothing until then, which makes a child that floods wait. */
  pauseUntil(resumption: () => Promise<void>): void {
    const socket = this.#socket;
    if (!socket || socket.isPaused()) return;
    socket.pause();
    void resumption().then(() => socket.resume());
  }

  close(): void {
    this.#isClosed = true;
    this.#server.close();
    this.#socket?.destroy();
    this.#pieces = [];
  }

  #adopt(socket: Net.Socket): void {
    this.#socket = socket;
    this.#server.close();
    socket.on('data', (data: Buffer) => this.#read(data));
    // A reset is one more way to hang up, and `close` follows it.
    socket.on('error', () => {});
    socket.on('close', () => this.#break(undefined));
    this.#listener.connected();
  }

  #read(data: Buffer): void {
    for (let start = 0; start < data.length && !this.#isClosed; ) {
      const newline = data.indexOf(NEWLINE, start);
      const end = newline < 0 ? data.length : newline;
      this.#pieces.push(data.subarray(start, end));
      this.#pieceBytes += end - start;
      if (this.#pieceBytes > this.#maxLineBytes)
        this.#break(`sent a line past max-frame-bytes (${this.#maxLineBytes})`);
      else if (newline >= 0) this.#endLine();
      start = end + 1;
    }
  }

  #endLine(): void {
    const line = this.#decoder.decode(Buffer.concat(this.#pieces.splice(0))).trim();
    this.#pieceBytes = 0;
    if (line === '') return;
    try {
      const message: unknown = JSON.parse(line);
      if (!isObject(message)) throw new Error('it is not a JSON object');
      this.#listener.message(message);
    } catch (error) {
      this.#break(`sent the bad line ${JSON.stringify(line.slice(0, 80))}: ${(error as Error).message}`);
    }
  }

  #break(fault: string | undefined): void {
    if (this.#isClosed) return;
    this.close();
    this.#listener.closed(fault);
  }
}

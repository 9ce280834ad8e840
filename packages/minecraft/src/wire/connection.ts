import { createCipheriv, createDecipheriv } from 'node:crypto';
import type { Socket } from 'node:net';
import { type Component, type Log, logFailure, MINECRAFT_VERSION, normalAddress } from '@yeow/game';
import protocol from 'minecraft-protocol';
import type { Limits } from '../limits.ts';
import { toJson, toNbt } from '../text/index.ts';
import { ProtocolError, readPrefix } from './bytes.ts';
import { Frame, UNCOMPRESSED } from './frame.ts';
import { Inbox } from './inbox.ts';
import { Outbox } from './outbox.ts';
import { parsePacket } from './parser.ts';
import { incomingName } from './protocol.ts';

const { CONFIGURATION, HANDSHAKING, LOGIN, PLAY } = protocol.states;

/** How long a client has to read its last packets and hang up. */
const CLOSE_TIMEOUT_MS = 2_000;

/**
 * A minecraft-protocol client with its states and codecs, over a transport of ours. The library's own throws out of
 * the socket's callback on a bad length, inflates without a bound, and deflates on the main thread for each receiver.
 *
 * A packet is emitted under its name, and parsed only if something listens. `legacyPing` is emitted for the status
 * request of a client older than 1.7, and `end` once, never from within a call to the connection.
 */
export class Connection extends protocol.Client {
  readonly address: string;
  /** Resolves when the socket is gone. */
  readonly closed: Promise<void>;
  readonly #loggedAddress: string;
  readonly #limits: Limits;
  readonly #log: Log;
  readonly #inbox = new Inbox();
  readonly #outbox: Outbox;
  #threshold = UNCOMPRESSED;
  #second = { startMs: Number.NEGATIVE_INFINITY, packets: 0, bytes: 0, valuesLeft: 0 };

  constructor(socket: Socket, limits: Limits, log: Log, hidesAddress = false) {
    super(true, MINECRAFT_VERSION);
    this.socket = socket;
    this.ended = false;
    this.address = normalAddress(socket.remoteAddress ?? '') ?? 'unknown';
    this.#loggedAddress = hidesAddress ? 'address withheld' : this.address;
    this.#limits = limits;
    this.#log = log;
    this.#outbox = new Outbox(socket);
    this.closed = new Promise((resolve) => socket.once('close', () => resolve()));
    socket.on('data', (bytes: Buffer) => this.#receive(bytes));
    // A reset is how many clients leave, and `close` follows it.
    socket.on('error', () => {});
    socket.on('close', () => this.#finish('the socket closed'));
  }

  get congested(): boolean {
    return this.#outbox.backlogBytes > this.#limits.congestedBytes;
  }

  /** How the log names this client. */
  get label(): string {
    return this.username ? `${this.username} (${this.#loggedAddress})` : this.#loggedAddress;
  }

  /** Encrypts in both directions from the next packet on. All that was sent before must have gone out. */
  encrypt(secret: Buffer): void {
    this.#inbox.decryptWith(createDecipheriv('aes-128-cfb8', secret, secret));
    this.#outbox.encryptWith(createCipheriv('aes-128-cfb8', secret, secret));
  }

  /** Tells the client, and compresses in both directions from then on. */
  compress(threshold: number): void {
    this.write('compress', { threshold });
    this.#threshold = threshold;
  }

  override write(name: string, params: object): void {
    this.writeRaw(this.serializer.createPacketBuffer({ name, params }));
  }

  override writeRaw(packet: Buffer): void {
    this.send(new Frame(packet, this.#threshold));
  }

  /** The frame must have been made for this connection's threshold. */
  send(frame: Frame): void {
    if (this.ended) return;
    this.#outbox.push(frame);
    const { maxUnreadBytes } = this.#limits;
    if (this.#outbox.backlogBytes > maxUnreadBytes) this.drop(`it left more than ${maxUnreadBytes} bytes unread`);
  }

  /** Ends the connection, showing the reason if the client is in a state that has a screen for it. */
  disconnect(reason: Component): void {
    if (this.state === LOGIN) this.write('disconnect', { reason: JSON.stringify(toJson(reason)) });
    if (this.state === CONFIGURATION) this.write('disconnect', { reason: toNbt(reason) });
    if (this.state === PLAY) this.write('kick_disconnect', { reason: toNbt(reason) });
    this.end();
  }

  /** Hangs up once all that was sent has gone out. */
  override end(reason = 'the server ended it'): void {
    if (this.ended) return;
    this.#finish(reason);
    this.#outbox.end();
    const deadline = setTimeout(() => this.socket.destroy(), CLOSE_TIMEOUT_MS);
    this.closed.then(() => clearTimeout(deadline));
  }

  /** Cuts off a client that is at fault, with one line in the log. */
  drop(why: string): void {
    if (this.ended) return;
    this.#log.warn(`Dropped ${this.label}: ${why}`);
    this.#finish(why);
    this.socket.destroy();
  }

  /** Ends a connection whose handling threw, which is a bug of ours. */
  fail(error: unknown): void {
    logFailure(this.#log, `Serving ${this.username ?? this.#loggedAddress}`, error);
    this.end();
  }

  #finish(reason: string): void {
    if (this.ended) return;
    this.ended = true;
    queueMicrotask(() => this.emit('end', reason));
  }

  #receive(bytes: Buffer): void {
    if (this.ended) return;
    try {
      if (this.state === HANDSHAKING && this.socket.bytesRead === bytes.length && isLegacyPing(bytes)) {
        this.emit('legacyPing');
        return;
      }
      this.#inbox.add(bytes);
      while (!this.ended) {
        const maxBytes = this.state === PLAY ? this.#limits.maxPlayPacketBytes : this.#limits.maxLoginPacketBytes;
        const packet = this.#inbox.next(maxBytes, this.#threshold >= 0);
        if (!packet) return;
        this.#meter(packet);
        this.#deliver(packet);
      }
    } catch (error) {
      if (error instanceof ProtocolError) this.drop(error.message);
      else this.fail(error);
    }
  }

  #meter(packet: Buffer): void {
    const nowMs = performance.now();
    const { maxPacketsPerSecond, maxBytesPerSecond, maxValuesPerSecond } = this.#limits;
    if (nowMs - this.#second.startMs >= 1000) {
      this.#second = { startMs: nowMs, packets: 0, bytes: 0, valuesLeft: maxValuesPerSecond };
    }
    this.#second.bytes += packet.length;
    if (++this.#second.packets > maxPacketsPerSecond || this.#second.bytes > maxBytesPerSecond) {
      throw new ProtocolError(
        `it sent more than ${maxPacketsPerSecond} packets or ${maxBytesPerSecond} bytes a second`,
      );
    }
  }

  #deliver(packet: Buffer): void {
    const id = readPrefix(packet)?.value;
    if (id === undefined) throw new ProtocolError('it sent an empty packet');
    const name = incomingName(this.state, id);
    if (!name) throw new ProtocolError(`it sent packet ${id}, which the ${this.state} state does not have`);
    if (this.listenerCount(name) > 0) this.emit(name, this.#parse(name, packet));
    // Clients say much that this server has no use for, but the opening exchanges go by a fixed order.
    else if (this.state !== CONFIGURATION && this.state !== PLAY)
      throw new ProtocolError(`it sent ${name} out of turn`);
  }

  #parse(name: string, packet: Buffer): object {
    const params = parsePacket(this.state, packet, this.#second);
    if (params) return params;
    if (this.#second.valuesLeft < 0) {
      throw new ProtocolError(`it sent more than ${this.#limits.maxValuesPerSecond} values a second`);
    }
    throw new ProtocolError(`it sent a malformed ${name} packet`);
  }
}

/** A handshake of 254 bytes starts with FE 01 too, but goes on with its packet id, 0. */
function isLegacyPing(bytes: Buffer): boolean {
  return bytes[0] === 0xfe && (bytes[1] ?? 1) === 1 && bytes[2] !== 0;
}

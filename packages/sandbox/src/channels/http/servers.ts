import type * as Http from 'node:http';
import type * as Net from 'node:net';
import type { JsonObject } from '@yeow/frames';
import { loadLibrary } from '../../library.ts';
import type { ChannelContext } from '../channel.ts';
import { textField } from '../fields.ts';
import { Unfinished } from '../unfinished.ts';
import { bindNow } from './bind.ts';
import { wholeNumberField } from './message.ts';
import { Visits } from './visits.ts';

const MAX_SERVERS = 16;
/** Of all of a plugin's servers, since file handles are shared with the players' connections. */
const MAX_CONNECTIONS = 1024;
const HEADERS_TIMEOUT_MS = 10_000;
/** For a client that has stopped reading its answer. */
const STALL_TIMEOUT_MS = 60_000;
/** For the answers that are on their way when a server closes. */
const LAST_BYTES_MS = 2000;

/** A plugin's HTTP servers. They belong to its thread, so their ports are free once that has ended, however it did. */
export class Servers {
  readonly #context: ChannelContext;
  readonly #servers = new Map<string, Http.Server>();
  readonly #visits = new Visits();
  readonly #connections = new Unfinished<Net.Socket, Http.Server>();

  constructor(context: ChannelContext) {
    this.#context = context;
  }

  listen(args: JsonObject, cb: string | undefined): { serverId: string; port: number } {
    const { settings, answer, log } = this.#context;
    const callbackId = textField(args, 'callbackId', cb);
    const wanted = wholeNumberField(args, 'port', 0, 0, 65_535);
    const idOf = (port: number): string => `plugins/${settings.owner}/${port}`;
    if (this.#servers.size >= MAX_SERVERS) throw new Error(`A plugin can have ${MAX_SERVERS} HTTP servers at a time.`);
    if (this.#servers.has(idOf(wanted))) throw new Error(`Cannot listen on port ${wanted}: this plugin already does.`);

    const { createServer } = loadLibrary<typeof Http>('node:http');
    const server = createServer({ headersTimeout: HEADERS_TIMEOUT_MS, connectionsCheckingInterval: 5000 });
    server.timeout = STALL_TIMEOUT_MS;
    server.on('error', ({ message }) => {
      // A failure to bind has been returned already.
      if (server.listening) log.write('warn', `[${settings.plugin.name}] Its HTTP server: ${message}`);
    });
    server.on('connection', (socket) => {
      this.#connections.set(socket, server);
      socket.on('close', () => this.#connections.delete(socket));
      if (this.#connections.size > MAX_CONNECTIONS) socket.destroy();
    });

    const port = bindNow(server, wanted, textField(args, 'host', '') || undefined);
    const serverId = idOf(port);
    server.on('request', (request, response) => {
      this.#visits.receive(serverId, request, response, (message) => answer(callbackId, message));
    });
    this.#servers.set(serverId, server);
    return { serverId, port };
  }

  respond(args: JsonObject): true {
    this.#visits.respond(textField(args, 'serverId'), textField(args, 'connId'), args);
    return true;
  }

  close(serverId: string): true {
    const server = this.#servers.get(serverId);
    if (!server) return true;
    this.#servers.delete(serverId);
    this.#visits.refuseAll(serverId);
    server.removeAllListeners('request');
    // An HTTP server's own `close` takes a connection for idle as soon as its answer is queued, and cuts that short.
    loadLibrary<typeof Net>('node:net').Server.prototype.close.call(server);
    for (const [socket, home] of this.#connections) if (home === server) socket.destroySoon();
    this.#context.timers.after(LAST_BYTES_MS, () => server.close().closeAllConnections());
    return true;
  }

  closeAll(): Promise<void> {
    for (const serverId of this.#servers.keys()) this.close(serverId);
    return this.#connections.drain(this.#context.timers, LAST_BYTES_MS);
  }
}

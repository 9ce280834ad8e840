import { askNow } from '../channels.ts';
import { logError } from '../log.ts';
import { realm } from '../realm.ts';
import { contentFields, type HttpContent } from './content.ts';

/** Where to listen. */
export interface ListenOptions {
  /** Any free one if it is 0 or not given. */
  readonly port?: number;
  /** An IP address of this machine, or `localhost`. Without it, anyone who can reach the machine can connect. */
  readonly host?: string;
}

/** A server that is listening. */
export interface HttpServer {
  /** For {@link respond} and {@link close}. */
  readonly serverId: string;
  /** The port that it has. */
  readonly port: number;
}

/** A request that has arrived whole. Anyone may have sent it, so check what it holds. */
export interface IncomingRequest {
  /** For {@link respond}. */
  readonly serverId: string;
  /** For {@link respond}. */
  readonly connId: string;
  /** Such as `GET`. */
  readonly method: string;
  /** Percent-decoded, and without the query. */
  readonly path: string;
  /** Percent-decoded, and without its `?`. */
  readonly query?: string;
  /** The query as it was sent, which is what `URLSearchParams` takes. */
  readonly rawQuery?: string;
  /** With lower-case names. Repeated values are joined by `, `. */
  readonly headers: Readonly<Record<string, string | undefined>>;
  /** As UTF-8, up to 8 MiB. */
  readonly body: string;
}

/** An answer. A body is sent as plain text or as bytes, unless `content-type` says otherwise. */
export interface RespondOptions extends HttpContent {
  /** 200 unless given. */
  readonly status?: number;
}

const callbackOfServer = /* @__PURE__ */ new Map<string, string>();

/**
 * Starts an HTTP server, which lasts until {@link close} or the plugin's end. It needs the permissions `http:listen`
 * and `http:respond`, and throws if the port is taken. A handler that throws answers 500, and one that has not answered
 * after 30 s answers 503.
 *
 * @example
 * listen(async ({ serverId, connId }) => respond(serverId, connId, { body: await getMotd() }), 8080);
 */
export function listen(handler: (request: IncomingRequest) => unknown, where: number | ListenOptions = 0): HttpServer {
  if (typeof handler !== 'function')
    throw new TypeError('listen needs a handler first: listen((request) => ..., port).');
  const { port, host } = typeof where === 'object' ? where : { port: where, host: undefined };

  async function serve(request: IncomingRequest): Promise<void> {
    try {
      await handler(request);
    } catch (error) {
      logError(error, 'an HTTP handler');
      realm.$send('http', 'respond', { serverId: request.serverId, connId: request.connId, status: 500 });
    }
  }

  const callbackId = realm._registerCallback(serve, { persistent: true });
  try {
    const server = askNow<HttpServer>('http', 'listen', { callbackId, port, host });
    callbackOfServer.set(server.serverId, callbackId);
    return server;
  } catch (error) {
    realm._unregisterCallback(callbackId);
    throw error;
  }
}

/** Answers a request. Nothing happens if it has been answered, or its client has gone. */
export function respond(serverId: string, connId: string, answer: RespondOptions = {}): void {
  askNow('http', 'respond', { serverId, connId, status: answer.status, ...contentFields(answer) });
}

/** Stops a server, and answers its open requests with 503. It needs the permission `http:close`. */
export function close(serverId: string): void {
  askNow('http', 'close', { serverId });
  realm._unregisterCallback(callbackOfServer.get(serverId) ?? '');
  callbackOfServer.delete(serverId);
}

import type { IncomingMessage, ServerResponse } from 'node:http';
import type { JsonObject } from '@yeow/frames';
import { type HeaderLists, readBody, readHeaders, wholeNumberField } from './message.ts';

// Anyone who can reach the port can run into these, so together they stay well within a plugin's memory.
const MAX_UNANSWERED = 1024;
const MAX_REQUEST_BYTES = 8 * 1024 * 1024;
const MAX_HELD_BYTES = 32 * 1024 * 1024;
const ANSWER_TIMEOUT_MS = 30_000;

const PLAIN_TEXT = 'text/plain; charset=utf-8';

interface Visit {
  readonly serverId: string;
  readonly response: ServerResponse;
  readonly timer: NodeJS.Timeout;
  bytes: number;
}

/** The requests that a plugin's servers have received, from their first line until their answer. */
export class Visits {
  readonly #open = new Map<string, Visit>();
  #heldBytes = 0;
  #lastId = 0;

  /** `deliver` gets the request once its body is whole. */
  receive(serverId: string, request: IncomingMessage, response: ServerResponse, deliver: (r: object) => void): void {
    const connId = `c${++this.#lastId}`;
    const timer = setTimeout(() => this.#refuse(connId, 503, 'No answer came in time.'), ANSWER_TIMEOUT_MS);
    const visit: Visit = { serverId, response, timer, bytes: 0 };
    this.#open.set(connId, visit);

    const target = readTarget(request.url ?? '/');
    const tooLarge = (): void => this.#refuse(connId, 413, `A body can have ${MAX_REQUEST_BYTES} bytes.`);
    const tooBusy = (): void => this.#refuse(connId, 503, 'Too many requests are waiting for an answer.');
    if (!target) this.#refuse(connId, 400, 'The URL has malformed percent-encoding.');
    else if (Number(request.headers['content-length']) > MAX_REQUEST_BYTES) tooLarge();
    else if (this.#open.size > MAX_UNANSWERED) tooBusy();

    // The body of a refused request is read and dropped, or a client that is still sending would not see the refusal.
    const chunks: Buffer[] = [];
    request.on('data', (chunk: Buffer) => {
      if (!this.#open.has(connId)) return void chunks.splice(0);
      chunks.push(chunk);
      visit.bytes += chunk.length;
      this.#heldBytes += chunk.length;
      if (visit.bytes > MAX_REQUEST_BYTES) tooLarge();
      else if (this.#heldBytes > MAX_HELD_BYTES) tooBusy();
    });
    // One that the plugin has been given counts until it is answered, or clients that hang up could flood its inbox.
    request.on('close', () => request.readableEnded || this.#take(connId));
    request.on('end', () => {
      const body = Buffer.concat(chunks.splice(0)).toString();
      if (!this.#open.has(connId)) return;
      const headers = Object.entries(request.headersDistinct).map(([name, values]) => [name, values?.join(', ')]);
      deliver({ serverId, connId, method: request.method, ...target, headers: Object.fromEntries(headers), body });
    });
  }

  /** A bad answer throws, and leaves the request open for a better one. */
  respond(serverId: string, connId: string, args: JsonObject): void {
    const status = wholeNumberField(args, 'status', 200, 200, 599);
    const headers = readHeaders(args);
    const body = readBody(args);
    // Without a type, a browser would guess, and could take a player's text for a page.
    if (body.length > 0)
      headers['content-type'] ??= [args.encoding === 'base64' ? 'application/octet-stream' : PLAIN_TEXT];
    if (this.#open.get(connId)?.serverId === serverId) this.#send(connId, status, headers, body);
  }

  /** Answers the open requests of a server that is closing. */
  refuseAll(serverId: string): void {
    for (const [connId, visit] of this.#open) {
      if (visit.serverId === serverId) this.#refuse(connId, 503, 'The server is closing.');
    }
  }

  #refuse(connId: string, status: number, reason: string): void {
    this.#send(connId, status, { 'content-type': [PLAIN_TEXT] }, Buffer.from(`${reason}\n`));
  }

  #send(connId: string, statusCode: number, headers: HeaderLists, body: Buffer): void {
    const response = this.#take(connId)?.response;
    if (!response) return;
    response.statusCode = statusCode;
    for (const [name, values] of Object.entries(headers)) response.setHeader(name, values);
    response.end(body);
  }

  #take(connId: string): Visit | undefined {
    const visit = this.#open.get(connId);
    this.#open.delete(connId);
    clearTimeout(visit?.timer);
    this.#heldBytes -= visit?.bytes ?? 0;
    return visit;
  }
}

/** Decoding loses the difference between `&` and `%26`, so the query is also given as it came. */
function readTarget(url: string): { path: string; query?: string; rawQuery?: string } | undefined {
  const [, path, rawQuery] = /^(?:https?:\/\/[^/?]*)?([^?]*)(?:\?(.*))?$/is.exec(url) ?? [];
  try {
    return {
      path: decodeURIComponent(path || '/'),
      ...(rawQuery && { query: decodeURIComponent(rawQuery), rawQuery }),
    };
  } catch {
    return undefined;
  }
}

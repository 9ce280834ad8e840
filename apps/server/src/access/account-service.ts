import { isPlayerName, type Profile, type ProfileProperty } from '@yeow/engine';
import type { Claim } from '@yeow/minecraft';
import { Ajv } from 'ajv';
import { normalUuid } from './fields.ts';

/** A signed skin takes about 2 KiB. */
const MAX_REPLY_BYTES = 64 * 1024;

export interface AccountServiceOptions {
  readonly sessionUrl: string;
  readonly profileUrl: string;
  /** Has the service compare the client's address with the one that it signed in from. */
  readonly sendsAddress: boolean;
  readonly timeoutMs?: number;
}

const stringUpTo = (maxLength: number) => ({ type: 'string', maxLength });

/** The bounds are those at which a client gives up on a player list, which would disconnect everyone. */
const isAccount = new Ajv().compile<{ id: string; name: string; properties?: ProfileProperty[] }>({
  type: 'object',
  required: ['id', 'name'],
  properties: {
    id: { type: 'string' },
    name: { type: 'string' },
    properties: {
      type: 'array',
      maxItems: 16,
      items: {
        type: 'object',
        required: ['name', 'value'],
        properties: { name: stringUpTo(64), value: stringUpTo(32_767), signature: stringUpTo(1024) },
      },
    },
  },
});

/** The session and profile services. Undefined means "no such account"; any other outcome but an account rejects. */
export class AccountService {
  readonly #options: AccountServiceOptions;

  constructor(options: AccountServiceOptions) {
    this.#options = options;
  }

  verify({ name, serverHash, address }: Claim, signal: AbortSignal): Promise<Profile | undefined> {
    const url = new URL(this.#options.sessionUrl);
    url.searchParams.set('username', name);
    url.searchParams.set('serverId', serverHash);
    if (this.#options.sendsAddress) url.searchParams.set('ip', address);
    return this.#ask('session', url, name, [204], [signal]);
  }

  lookUp(name: string): Promise<Profile | undefined> {
    const url = new URL(this.#options.profileUrl);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${encodeURIComponent(name)}`;
    return this.#ask('profile', url, name, [204, 404], []);
  }

  async #ask(
    service: string,
    url: URL,
    name: string,
    statusesOfNobody: readonly number[],
    signals: readonly AbortSignal[],
  ): Promise<Profile | undefined> {
    const { timeoutMs = 10_000 } = this.#options;
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetch(url, { redirect: 'error', signal: AbortSignal.any([timeout, ...signals]) });
      if (response.status === 200) return toProfile(await readJson(response), name);
      await response.body?.cancel();
      if (statusesOfNobody.includes(response.status)) return undefined;
      throw new Error(`it answered with status ${response.status}`);
    } catch (error) {
      const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
      const why = timeout.aborted ? `no answer within ${timeoutMs} ms` : cause?.message || cause?.code || message;
      throw new Error(`the ${service} service at ${url.host} failed (${why})`, { cause: error });
    }
  }
}

async function readJson({ body }: Response): Promise<unknown> {
  const parts: Uint8Array[] = [];
  let bytes = 0;
  for await (const part of body ?? []) {
    bytes += part.length;
    if (bytes > MAX_REPLY_BYTES) throw new Error(`its answer is over the limit of ${MAX_REPLY_BYTES} bytes`);
    parts.push(part);
  }
  try {
    return JSON.parse(Buffer.concat(parts).toString());
  } catch {
    throw new Error('its answer is not JSON');
  }
}

function toProfile(account: unknown, askedName: string): Profile {
  if (!isAccount(account)) throw new Error('its answer is not an account');
  const { id, name, properties } = account;
  const uuid = normalUuid(id);
  if (!uuid || !isPlayerName(name)) throw new Error('its answer is not an account');
  if (name.toLowerCase() !== askedName.toLowerCase()) throw new Error(`it answered for another name, ${name}`);
  return { uuid, name, properties };
}

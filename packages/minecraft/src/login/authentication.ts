import type { Component, Log, Profile } from '@yeow/game';
import type { Connection } from '../wire/connection.ts';
import { encrypt, type ServerKey } from './encryption.ts';

const UNVERIFIED: Component = { text: 'Failed to verify username! Restart your game and launcher, and try again.' };
const SERVICE_DOWN: Component = { text: 'Authentication servers are down. Please try again later. Sorry!' };

/** What a client says of itself, for the session service to confirm. */
export interface Claim {
  readonly name: string;
  readonly serverHash: string;
  readonly address: string;
}

/** Gives the account, or undefined if the claim is false. Rejects if that cannot be told, or once `signal` aborts. */
export type Verify = (claim: Claim, signal: AbortSignal) => Promise<Profile | undefined>;

export interface OnlineMode {
  readonly key: ServerKey;
  readonly verify: Verify;
  readonly log: Log;
}

/** Calls `onVerified` if the client holds the account of that name, and otherwise `turnAway`. */
export function authenticate(
  connection: Connection,
  name: string,
  { key, verify, log }: OnlineMode,
  outcomes: { onVerified(profile: Profile): void; turnAway(reason: Component): void },
): void {
  const gone = new AbortController();
  connection.once('end', () => gone.abort());
  encrypt(connection, key, (serverHash) => {
    verify({ name, serverHash, address: connection.address }, gone.signal)
      .then(
        (profile) => {
          if (!profile) outcomes.turnAway(UNVERIFIED);
          else if (!connection.ended) outcomes.onVerified(profile);
        },
        (error: Error) => {
          if (!connection.ended) log.warn(`Cannot verify ${name}: ${error.message}`);
          outcomes.turnAway(SERVICE_DOWN);
        },
      )
      .catch((error) => connection.fail(error));
  });
}

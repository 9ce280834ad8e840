import { type Component, type Game, isPlayerName, MINECRAFT_VERSION, offlineProfile, type Profile } from '@yeow/game';
import protocol from 'minecraft-protocol';
import { configure } from '../configuration/index.ts';
import { ProtocolError } from '../wire/bytes.ts';
import type { Connection } from '../wire/connection.ts';
import { PROTOCOL_VERSION } from '../wire/protocol.ts';
import { serveLegacyStatus, serveStatus } from './status.ts';

/** What a handshake asks for. A client that another server has transferred logs in like any other. */
const INTENT = { status: 1, login: 2, transfer: 3 };

// Plain text, since the login state's disconnect packet is the same in every version but translation keys are not.
const WRONG_VERSION: Component = {
  text:
    `This server runs Minecraft Java Edition ${MINECRAFT_VERSION}. In the launcher, open Installations, ` +
    `add a new installation with the version "release ${MINECRAFT_VERSION}", and play that.`,
};
const STARTING: Component = { text: 'The server is starting. Try again in a moment.' };
const BAD_NAME: Component = { text: 'Invalid name. Use 1 to 16 letters, digits or underscores.' };

export interface Reception {
  readonly game: Game;
  readonly compressionThreshold: number;
  isAdmitting(): boolean;
  /** Takes over a connection that has reached the play state. */
  play(connection: Connection, profile: Profile): void;
}

/** Takes a new connection through its handshake, and then through a status request or a login. */
export function receive(connection: Connection, reception: Reception): void {
  connection.once('legacyPing', () => serveLegacyStatus(connection, reception.game));
  connection.once('set_protocol', ({ protocolVersion, nextState }: { protocolVersion: number; nextState: number }) => {
    if (nextState === INTENT.status) {
      connection.state = protocol.states.STATUS;
      serveStatus(connection, reception.game);
    } else if (nextState === INTENT.login || nextState === INTENT.transfer) {
      connection.state = protocol.states.LOGIN;
      if (protocolVersion !== PROTOCOL_VERSION) connection.disconnect(WRONG_VERSION);
      connection.once('login_start', ({ username }: { username: string }) => logIn(connection, username, reception));
    } else throw new ProtocolError(`its handshake asked for state ${nextState}`);
  });
}

function logIn(connection: Connection, name: string, reception: Reception): void {
  const profile = offlineProfile(name);
  const refusal = refusalFor(profile, reception);
  if (refusal) {
    connection.disconnect(refusal);
    return;
  }

  connection.username = name;
  if (reception.compressionThreshold >= 0) connection.compress(reception.compressionThreshold);
  connection.write('success', { uuid: profile.uuid, username: name, properties: [] });
  configure(connection, { brand: 'Yeow' }, () => reception.play(connection, profile));
}

function refusalFor(profile: Profile, { game, isAdmitting }: Reception): Component | undefined {
  if (!isPlayerName(profile.name)) return BAD_NAME;
  return isAdmitting() ? game.refusalFor(profile) : STARTING;
}

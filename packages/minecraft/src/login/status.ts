import { type Game, MINECRAFT_VERSION, type Status, toLegacy } from '@yeow/game';
import { toJson } from '../text/index.ts';
import type { Connection } from '../wire/connection.ts';
import { PROTOCOL_VERSION } from '../wire/protocol.ts';

const MAX_STATUS_LENGTH = 32_767;
/** No client from before 1.7 has this number, so each shows the version that it would need. */
const LEGACY_PROTOCOL = 127;
const MAX_LEGACY_MOTD_LENGTH = 200;

/** Answers a client in the status state: one status, then one ping. */
export function serveStatus(connection: Connection, game: Game): void {
  let answered: Promise<void> = Promise.resolve();
  connection.once('ping_start', () => {
    answered = withStatus(connection, game, ({ motd, numPlayers, maxPlayers, icon }) => {
      const response = {
        version: { name: MINECRAFT_VERSION, protocol: PROTOCOL_VERSION },
        players: { max: maxPlayers, online: numPlayers },
        description: toJson(motd),
        favicon: icon && `data:image/png;base64,${icon.toString('base64')}`,
      };
      const whole = JSON.stringify(response);
      // Each fits alone, but a very long text and a picture that does not compress may not fit together.
      const fitting = whole.length <= MAX_STATUS_LENGTH ? whole : JSON.stringify({ ...response, favicon: undefined });
      connection.write('server_info', { response: fitting });
    });
  });
  // Some tools send both requests at once, and the ping's answer ends the connection.
  connection.once('ping', (ping: object) =>
    answered.then(() => {
      connection.write('ping', ping);
      connection.end();
    }),
  );
}

export function serveLegacyStatus(connection: Connection, game: Game): void {
  withStatus(connection, game, ({ motd, numPlayers, maxPlayers }) => {
    const line = toLegacy(motd).replaceAll('\0', '').slice(0, MAX_LEGACY_MOTD_LENGTH);
    const text = ['§1', LEGACY_PROTOCOL, MINECRAFT_VERSION, line, numPlayers, maxPlayers].join('\0');
    const header = Buffer.of(0xff, text.length >> 8, text.length & 0xff);
    connection.socket.write(Buffer.concat([header, Buffer.from(text, 'utf16le').swap16()]));
    connection.end();
  });
}

async function withStatus(connection: Connection, game: Game, answer: (status: Status) => void): Promise<void> {
  try {
    const status = await game.status(connection.address);
    if (status && !connection.ended) answer(status);
    else connection.end();
  } catch (error) {
    connection.fail(error);
  }
}

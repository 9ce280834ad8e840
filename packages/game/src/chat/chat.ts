import { type Log, MAX_TEXT_LENGTH } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import type { Eventually } from '../actions/eventually.ts';
import type { Player } from '../players/player.ts';
import type { Roster } from '../players/roster.ts';
import { type Component, parseLegacy, toPlain } from '../text/index.ts';

export { isTypeable } from '../text/index.ts';

export const MAX_CHAT_LENGTH = 256;

const DEFAULT_FORMAT = '<%1$s> %2$s';

export class Chat {
  readonly #roster: Roster;
  readonly #events: Events;
  readonly #log: Log;

  constructor(roster: Roster, events: Events, log: Log) {
    this.#roster = roster;
    this.#events = events;
    this.#log = log;
  }

  /** To every player and the console. */
  broadcast(text: Component): void {
    this.#roster.sendToAll({ kind: 'message', text });
    this.#log.info(toPlain(text));
  }

  /** `message` must be typeable. Having no `§`, it then stays text within a line that is read as legacy text. */
  speak(player: Player, message: string): Eventually<unknown> {
    return this.#events.raise('playerChat', {
      fields: () => {
        const recipients = this.#roster.online.map(({ uuid }) => uuid);
        return { ...player.asActor, message, format: DEFAULT_FORMAT, recipients };
      },
      settle: ({ cancelled, mods }) => {
        if (!player.isOnline) return OVERTAKEN;
        if (cancelled) return undefined;
        const text = parseLegacy(fill(mods.format ?? DEFAULT_FORMAT, player.displayName, mods.message ?? message));
        if (mods.recipients) this.#tell(mods.recipients, text);
        else this.broadcast(text);
        return undefined;
      },
    });
  }

  /** Once to each of those who are online, and to the console. */
  #tell(uuids: readonly string[], text: Component): void {
    const players = new Set(uuids.map((uuid) => this.#roster.find(uuid)));
    const update = { kind: 'message', text } as const;
    for (const player of players) if (player?.isOnline) player.session.send(update);
    this.#log.info(toPlain(text));
  }
}

/**
 * Fills in `%s`, `%1$s` and `%%` in one pass, so that nothing in a value is read as a placeholder. A `§` just before
 * one is dropped, or the value's first letter would become a code. The name's own codes end with it.
 */
function fill(format: string, name: string, message: string): string {
  let unnumbered = 0;
  let room = MAX_TEXT_LENGTH;
  let codesSoFar = '§r';
  return format.replace(/%%|§*%(?:(\d)\$)?s|(§[0-9a-fk-orxA-FK-ORX])/g, (match, number?: string, code?: string) => {
    if (code) {
      codesSoFar += code;
      return code;
    }
    if (match === '%%') return '%';
    const values = [name.includes('§') ? name + codesSoFar : name, message];
    const value = room > 0 ? (values[number ? Number(number) - 1 : unnumbered++] ?? match).slice(0, room) : '';
    room -= value.length;
    return value;
  });
}

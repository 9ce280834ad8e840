import { type Log, MAX_TEXT_LENGTH } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import type { Eventually } from '../actions/eventually.ts';
import type { Player } from '../players/player.ts';
import type { Roster } from '../players/roster.ts';
import { type Component, parseLegacy, toPlain } from '../text/index.ts';

export const MAX_CHAT_LENGTH = 256;

const DEFAULT_FORMAT = '<%1$s> %2$s';

/** Whether a client's chat box lets one type this. It takes neither `§` nor ASCII control characters. */
export function isTypeable(text: string): boolean {
  return !/[^ -~\u0080-\uffff]|§/.test(text);
}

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
      fields: () => ({ ...player.asActor, message, format: DEFAULT_FORMAT }),
      settle: ({ cancelled, mods }) => {
        if (!player.isOnline) return OVERTAKEN;
        if (cancelled) return undefined;
        this.broadcast(parseLegacy(fill(mods.format ?? DEFAULT_FORMAT, [player.name, mods.message ?? message])));
        return undefined;
      },
    });
  }
}

/**
 * Fills in `%s`, `%1$s` and `%%` in one pass, so that nothing in a value is read as a placeholder. A `§` just before
 * one is dropped, or the value's first letter would become a code.
 */
function fill(format: string, values: readonly string[]): string {
  let unnumbered = 0;
  let room = MAX_TEXT_LENGTH;
  return format.replace(/%%|§*%(?:(\d)\$)?s/g, (placeholder, number?: string) => {
    if (placeholder === '%%') return '%';
    const value = (values[number ? Number(number) - 1 : unnumbered++] ?? placeholder).slice(0, room);
    room -= value.length;
    return value;
  });
}

import type { Log } from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Roster } from '../players/roster.ts';
import type { GameSettings } from '../settings.ts';
import { type Component, parseLegacy, parseText, toLegacy } from '../text/index.ts';
import { Icons } from './icons.ts';

export interface Status {
  readonly motd: Component;
  readonly numPlayers: number;
  readonly maxPlayers: number;
  /** A 64x64 PNG. */
  readonly icon: Buffer | undefined;
}

/** The server's entry in a client's list. */
export class ServerList {
  readonly maxPlayers: number;
  readonly #roster: Roster;
  readonly #events: Events;
  readonly #icons: Icons;
  #motd: Component;
  #legacyMotd: string;

  constructor({ motd, maxPlayers }: GameSettings, roster: Roster, events: Events, log: Log) {
    this.maxPlayers = maxPlayers;
    this.#roster = roster;
    this.#events = events;
    this.#icons = new Icons(log);
    this.#motd = parseLegacy(motd);
    this.#legacyMotd = motd;
  }

  get legacyMotd(): string {
    return this.#legacyMotd;
  }

  setMotd(motd: Component): void {
    this.#motd = motd;
    this.#legacyMotd = toLegacy(motd);
  }

  /** Undefined if the asker is to get no answer. */
  status(address: string): Eventually<Status | undefined> {
    const { maxPlayers, legacyMotd } = this;
    const numPlayers = this.#roster.online.length;
    const outcome = this.#events.raise('serverPing', {
      fields: () => ({ address: `/${address}`, numPlayers, maxPlayers, motd: legacyMotd }),
      settle: () => undefined,
    });
    return andThen(outcome, ({ cancelled, mods }) => {
      if (cancelled) return undefined;
      return {
        motd: mods.motd === undefined ? this.#motd : parseText(mods.motd),
        numPlayers: mods.numPlayers ?? numPlayers,
        maxPlayers: mods.maxPlayers ?? maxPlayers,
        icon: mods.icon ? this.#icons.from(mods.icon) : undefined,
      };
    });
  }
}

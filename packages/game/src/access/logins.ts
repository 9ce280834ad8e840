import type { Events } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Profile } from '../players/profile.ts';
import type { Roster } from '../players/roster.ts';
import type { Stays } from '../players/stays.ts';
import { type Component, parseLegacy } from '../text/index.ts';
import type { Lists } from './lists.ts';

const DEFAULT_KICK_MESSAGE = 'You are not allowed to join this server right now.';

/** A connection whose player is known, from then until it ends. */
export interface Login {
  readonly profile: Profile;
  /** As `normalAddress` spells it. */
  readonly address: string;
  /** Ends the connection, at whatever stage it is. */
  turnAway(reason: Component): void;
}

/** Someone who is online, or on the way in. */
export interface Visitor {
  readonly profile: Profile;
  /** Undefined for a player who came by no network. */
  readonly address: string | undefined;
  readonly isOnline: boolean;
  kick(reason: Component): void;
}

interface Parts {
  readonly roster: Roster;
  readonly stays: Stays;
  readonly events: Events;
}

/** Decides who may log in. A login is followed to its end, so that a ban finds it before it is a player, too. */
export class Logins {
  readonly #parts: Parts;
  readonly #lists: Lists | undefined;
  readonly #underWay = new Set<Login>();
  /** The login that each player came by. */
  readonly #arrived = new Map<string, Login>();

  constructor(parts: Parts, lists: Lists | undefined) {
    this.#parts = parts;
    this.#lists = lists;
  }

  get visitors(): Visitor[] {
    const { roster, stays } = this.#parts;
    const players = roster.online.map((player) => ({
      profile: player,
      address: this.#arrived.get(player.uuid)?.address,
      isOnline: true,
      kick: (reason: Component) => stays.kick(player, reason),
    }));
    const waiting = [...this.#arrived.values()].filter(({ profile }) => !roster.find(profile.uuid)?.isOnline);
    const others = [...this.#underWay, ...waiting].map((login) => ({
      profile: login.profile,
      address: login.address,
      isOnline: false,
      kick: (reason: Component) => this.#refuse(login, reason),
    }));
    return [...players, ...others];
  }

  /** What can be told before the account is verified. */
  refusalForAddress(address: string): Component | undefined {
    return this.#lists?.byAddressBans(address);
  }

  /** Asks the lists, and then the listeners. False if the login has been turned away, or has ended meanwhile. */
  begin(login: Login): Eventually<boolean> {
    const { profile, address } = login;
    this.#underWay.add(login);
    if (!this.#stillStands(login)) return false;
    const outcome = this.#parts.events.raise('playerLogin', {
      fields: () => ({ player: profile.uuid, playerName: profile.name, address, kickMessage: DEFAULT_KICK_MESSAGE }),
      settle: ({ cancelled, mods }) => {
        if (cancelled) this.#refuse(login, parseLegacy(mods.kickMessage ?? DEFAULT_KICK_MESSAGE));
        return cancelled || this.#stillStands(login) ? undefined : { cancelled: true, mods: {} };
      },
    });
    return andThen(outcome, ({ cancelled }) => !cancelled);
  }

  /** Call it just before joining. The lists are asked again, since a client may take its time to get there. */
  arrive(login: Login): boolean {
    if (!this.#stillStands(login)) return false;
    this.#underWay.delete(login);
    this.#arrived.set(login.profile.uuid, login);
    this.#lists?.options.directory.remember(login.profile);
    return true;
  }

  /** Disconnects those whom the lists now shut out. */
  enforce(): void {
    const lists = this.#lists;
    if (!lists) return;
    for (const { profile, address, kick } of this.visitors) {
      const refusal =
        lists.byPlayerBans(profile.uuid) ??
        (address === undefined ? undefined : lists.byAddressBans(address)) ??
        (lists.options.enforcesWhitelist ? lists.byWhitelist(profile.uuid) : undefined);
      if (refusal) kick(refusal);
    }
  }

  end(login: Login): void {
    this.#underWay.delete(login);
    if (this.#arrived.get(login.profile.uuid) === login) this.#arrived.delete(login.profile.uuid);
  }

  #stillStands(login: Login): boolean {
    const { profile, address } = login;
    const refusal =
      this.#lists?.byPlayerBans(profile.uuid) ??
      this.#lists?.byWhitelist(profile.uuid) ??
      this.refusalForAddress(address) ??
      this.#parts.stays.refusalFor(profile);
    if (refusal) this.#refuse(login, refusal);
    return this.#underWay.has(login);
  }

  #refuse(login: Login, reason: Component): void {
    if (!this.#underWay.has(login) && this.#arrived.get(login.profile.uuid) !== login) return;
    this.end(login);
    login.turnAway(reason);
  }
}

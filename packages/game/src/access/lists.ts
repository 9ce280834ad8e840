import type { Permissions } from '../permissions/permissions.ts';
import type { Component } from '../text/index.ts';
import type { AccessOptions, Ban } from './options.ts';

const NOT_WHITELISTED: Component = { text: 'You are not white-listed on this server!' };

/** What the bans and the whitelist say of someone just now. Each answer is the refusal to show them, if any. */
export class Lists {
  readonly options: AccessOptions;
  isWhitelistOn: boolean;
  readonly #permissions: Permissions;

  constructor(options: AccessOptions, permissions: Permissions) {
    this.options = options;
    this.isWhitelistOn = options.isWhitelistOn;
    this.#permissions = permissions;
  }

  isInForce(ban: Ban | undefined): ban is Ban {
    return ban !== undefined && ban.expiresAtMs > this.options.nowMs();
  }

  byPlayerBans(uuid: string): Component | undefined {
    return this.#explain('You are', this.options.bannedPlayers.get(uuid));
  }

  byAddressBans(address: string): Component | undefined {
    return this.#explain('Your IP address is', this.options.bannedAddresses.get(address));
  }

  byWhitelist(uuid: string): Component | undefined {
    const mayJoin = !this.isWhitelistOn || this.#permissions.isOp(uuid) || this.options.whitelist.get(uuid);
    return mayJoin ? undefined : NOT_WHITELISTED;
  }

  #explain(who: string, ban: Ban | undefined): Component | undefined {
    if (!this.isInForce(ban)) return undefined;
    const lines = [`${who} banned from this server.`, `Reason: ${ban.reason}`];
    if (Number.isFinite(ban.expiresAtMs)) {
      const date = new Date(ban.expiresAtMs).toISOString().replace(/T(.{8}).*/, ' at $1 UTC');
      lines.push(`Your ban will be removed on ${date}`);
    }
    return { text: lines.join('\n') };
  }
}

import type { Permissions } from '../permissions/permissions.ts';
import type { Player } from '../players/player.ts';
import type { Roster } from '../players/roster.ts';
import type { CommandRegistry } from './registry.ts';

/** The commands that one client is offered. */
export interface CommandList {
  readonly labels: readonly string[];
}

/** Tells each client which commands it has, and again after a tick in which that changed. */
export class CommandLists {
  readonly #registry: CommandRegistry;
  readonly #permissions: Permissions;
  readonly #roster: Roster;
  readonly #sent = new WeakMap<Player, string>();
  #flushedRevision = 0;

  constructor(registry: CommandRegistry, permissions: Permissions, roster: Roster) {
    this.#registry = registry;
    this.#permissions = permissions;
    this.#roster = roster;
  }

  send(player: Player): void {
    const labels = this.#registry.offeredTo(player.uuid).map(([label]) => label);
    const digest = labels.join(' ');
    if (this.#sent.get(player) === digest) return;
    this.#sent.set(player, digest);
    player.session.send({ kind: 'commands', labels });
  }

  flush(): void {
    const revision = this.#registry.revision + this.#permissions.revision;
    if (revision === this.#flushedRevision) return;
    this.#flushedRevision = revision;
    for (const player of this.#roster.online) this.send(player);
  }
}

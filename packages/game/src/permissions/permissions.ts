import type { Caller, Permission, PermissionDefault } from '@yeow/catalogue';
import type { AccessOptions } from '../access/index.ts';
import type { Events } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Profile } from '../players/profile.ts';

/** Stands for the console wherever a player's UUID would. */
export const CONSOLE = 'CONSOLE';

/** `has` reflects a change at once. The promise is its write to disk, and may reject. */
export interface Operators {
  has(uuid: string): boolean;
  bypassesPlayerLimit?(uuid: string): boolean;
  add(player: { uuid: string; name: string }): Promise<void>;
  remove(uuid: string): Promise<void>;
}

export class Permissions {
  /** Counts the changes to what `isGranted` says. */
  revision = 0;
  readonly #operators: Operators;
  readonly #events: Events;
  /** By node in lower case. */
  readonly #defaults = new Map<string, PermissionDefault>();

  constructor(operators: Operators, events: Events, _access?: AccessOptions) {
    this.#operators = operators;
    this.#events = events;
  }

  register(permission: Permission): void {
    this.#defaults.set(permission.node.toLowerCase(), permission.default);
    this.revision++;
  }

  isOp(target: string): boolean {
    return target === CONSOLE || this.#operators.has(target);
  }

  /** From 0, for someone who is no operator, to 4. */
  levelOf(target: string): number {
    return this.isOp(target) ? 4 : 0;
  }

  /** Whether they may join a full server. */
  bypassesPlayerLimit(uuid: string): boolean {
    return this.#operators.bypassesPlayerLimit?.(uuid) ?? false;
  }

  setOp({ uuid, name }: Profile, isOp: boolean): Promise<void> {
    this.revision++;
    return isOp ? this.#operators.add({ uuid, name }) : this.#operators.remove(uuid);
  }

  /** The stored answer, which asks no listener. */
  isGranted(target: string, node: string): boolean {
    const holders = this.#defaults.get(node.toLowerCase()) ?? 'op';
    return holders === 'all' || (holders === 'op' && this.isOp(target));
  }

  /** The listeners' answer, or else the stored one. */
  check(target: string, node: string, cause?: Caller): Eventually<boolean> {
    const outcome = this.#events.raise('permissionCheck', {
      cause,
      fields: () => {
        const holders = this.#defaults.get(node.toLowerCase());
        return { target, node, permission: holders ? { node, default: holders } : { node } };
      },
      settle: () => undefined,
    });
    return andThen(outcome, ({ mods }) => mods.allowed ?? this.isGranted(target, node));
  }
}

import type { Caller, Permission, PermissionDefault } from '@yeow/catalogue';
import type { AccessOptions } from '../access/options.ts';
import type { Events } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Profile } from '../players/profile.ts';
import { Groups, type GroupTable } from './groups.ts';
import { levelNeededFor, MAX_LEVEL } from './levels.ts';

/** Stands for the console wherever a player's UUID would. */
export const CONSOLE = 'CONSOLE';

/** `has` reflects a change at once. The promise is its write to disk, and may reject. */
export interface Operators {
  has(uuid: string): boolean;
  add(player: { uuid: string; name: string }, level?: number): Promise<void>;
  remove(uuid: string): Promise<void>;
  /** Without it, every operator has level 4. */
  levelOf?(uuid: string): number;
  bypassesPlayerLimit?(uuid: string): boolean;
  /** Those whose names are known. */
  list?(): Profile[];
}

export class Permissions {
  /** Counts the changes to what `isGranted` and `levelOf` say. */
  revision = 0;
  /** Groups may list a player by name. */
  nameOf: (uuid: string) => string | undefined = () => undefined;
  readonly #operators: Operators;
  readonly #events: Events;
  /** By node in lower case. */
  readonly #defaults = new Map<string, PermissionDefault>();
  #groups: Groups | undefined;

  constructor(operators: Operators, events: Events, access?: AccessOptions) {
    this.#operators = operators;
    this.#events = events;
    if (access) this.useGroups(access.groups);
  }

  /** The operators whose names are known. */
  get operators(): Profile[] {
    return this.#operators.list?.() ?? [];
  }

  register(permission: Permission): void {
    this.#defaults.set(permission.node.toLowerCase(), permission.default);
    this.revision++;
  }

  useGroups(table: GroupTable): void {
    this.#groups = new Groups(table);
    this.revision++;
  }

  isOp(target: string): boolean {
    return target === CONSOLE || this.#operators.has(target);
  }

  /** From 0, for someone who is no operator, to 4. */
  levelOf(target: string): number {
    if (target === CONSOLE) return MAX_LEVEL;
    return this.#operators.has(target) ? (this.#operators.levelOf?.(target) ?? MAX_LEVEL) : 0;
  }

  /** Whether they may join a full server. */
  bypassesPlayerLimit(uuid: string): boolean {
    return this.#operators.bypassesPlayerLimit?.(uuid) ?? false;
  }

  setOp({ uuid, name }: Profile, isOp: boolean, level = MAX_LEVEL): Promise<void> {
    this.revision++;
    const write = isOp ? this.#operators.add({ uuid, name }, level) : this.#operators.remove(uuid);
    // A write also takes in what was edited by hand.
    return write.finally(() => this.revision++);
  }

  /** The stored answer, which asks no listener. No group can lock the console out. */
  isGranted(target: string, node: string): boolean {
    const key = node.toLowerCase();
    const byGroups = target === CONSOLE ? undefined : this.#groups?.decide(target, this.nameOf(target), key);
    if (byGroups !== undefined) return byGroups;
    const holders = this.#defaults.get(key) ?? 'op';
    return holders === 'all' || (holders === 'op' && this.isOp(target) && this.levelOf(target) >= levelNeededFor(key));
  }

  /** Whether an operator of that level has the node by default, whatever any group says. */
  isGrantedAt(level: number, node: string): boolean {
    const key = node.toLowerCase();
    const holders = this.#defaults.get(key) ?? 'op';
    return holders === 'all' || (holders === 'op' && level >= levelNeededFor(key));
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

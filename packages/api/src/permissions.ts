import type { PermissionDefault } from '@yeow/catalogue';
import { send, type TaskOptions } from './tasks.ts';

/** A permission node and who has it. */
export interface PermissionOptions {
  /** A dotted name that starts with the plugin's, such as `homes.set`. */
  readonly node: string;
  /** Who has it unless a `permissionCheck` handler decides: `all`, `op` (if left out) or `none`. */
  readonly default?: PermissionDefault;
}

/** A registered node, to pass to `player.hasPermission` or `registerCommand`. */
export type Permission = Required<PermissionOptions>;

const registered = new Map<string, Permission>();

/**
 * Says who has a node, and returns it at once. Registering it again with the same default sends nothing. If the server
 * refuses the node, that is logged.
 *
 * @example
 * const bypass = registerPermission({ node: 'arena.bypass', default: 'op' });
 * if (await player.hasPermission(bypass)) return;
 */
export function registerPermission(permission: PermissionOptions, options?: TaskOptions): Permission {
  const { node, default: holders = 'op' } = permission;
  const known = registered.get(node);
  if (known?.default === holders) return known;
  const fresh = Object.freeze({ node, default: holders });
  registered.set(node, fresh);
  void send('permission.register', { ...fresh }, options);
  return fresh;
}

/** A command records its permission too, so one that names only a node must not undo that node's default. */
export function permissionOfCommand(permission: string | PermissionOptions): Permission {
  const { node, default: holders }: PermissionOptions =
    typeof permission === 'string' ? { node: permission } : permission;
  return { node, default: holders ?? registered.get(node)?.default ?? 'op' };
}

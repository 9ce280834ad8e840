import type { Command } from './game-host.ts';
import type { PermissionDefault } from './values.ts';

/** One of the server's own commands. Its permission is `<namespace>.command.<name>`. */
export function builtInCommand(
  namespace: 'minecraft' | 'yeow',
  name: string,
  holders: PermissionDefault,
  description: string,
  execute: Command['execute'],
): Command {
  const permission = { node: `${namespace}.command.${name}`, default: holders };
  return { namespace, name, description, permission, execute };
}

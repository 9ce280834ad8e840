import type { TypedCommand } from '@yeow/catalogue';
import { overload } from '../../commands/declare.ts';
import type { Permissions } from '../../permissions/permissions.ts';
import type { AccessOptions } from '../options.ts';
import type { Desk } from './desk.ts';

export function permissionsCommand(options: AccessOptions, permissions: Permissions, desk: Desk): TypedCommand {
  const read = async (): Promise<void> => permissions.useGroups(await options.readGroups());
  return {
    namespace: 'yeow',
    name: 'permissions',
    yields: true,
    description: 'Reads permissions.yml again.',
    permission: { node: 'yeow.command.permissions', default: 'op' },
    syntax: { overloads: [overload('reload', {}, (_, call) => desk.reload(call, 'the permission groups', read))] },
  };
}

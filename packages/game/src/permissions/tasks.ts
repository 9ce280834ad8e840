import type { Handlers } from '@yeow/catalogue';
import type { Permissions } from './permissions.ts';

export const permissionTasks = (permissions: Permissions): Handlers<'permission'> => ({
  'permission.register': (permission) => permissions.register(permission),
});

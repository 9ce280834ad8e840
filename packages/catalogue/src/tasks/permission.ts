import type { TaskFamily } from '../declare.ts';
import { done, withDefault } from '../shapes.ts';
import { permissionDefault, permissionNode } from '../values.ts';

export const permissionTasks = {
  'permission.register': {
    doc: 'Says who has a node unless a plugin decides otherwise. A node that nobody registered is for operators.',
    params: { node: permissionNode, default: withDefault(permissionDefault, 'none') },
    result: done,
  },
} as const satisfies TaskFamily<'permission'>;

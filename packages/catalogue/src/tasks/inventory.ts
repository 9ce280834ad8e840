import type { TaskFamily } from '../declare.ts';

export const inventoryTasks = {} as const satisfies TaskFamily<'inventory'>;

import type { TaskFamily } from '../declare.ts';

export const dropTasks = {} as const satisfies TaskFamily<'world'>;

import type { TaskFamily } from '../declare.ts';

export const signTasks = {} as const satisfies TaskFamily<'sign'>;

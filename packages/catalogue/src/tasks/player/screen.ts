import type { TaskFamily } from '../../declare.ts';

export const screenTasks = {} as const satisfies TaskFamily<'player'>;

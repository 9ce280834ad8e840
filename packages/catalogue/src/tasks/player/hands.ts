import type { TaskFamily } from '../../declare.ts';

export const handTasks = {} as const satisfies TaskFamily<'player'>;

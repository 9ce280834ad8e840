import type { TaskFamily } from '../../declare.ts';

export const bodyTasks = {} as const satisfies TaskFamily<'player'>;

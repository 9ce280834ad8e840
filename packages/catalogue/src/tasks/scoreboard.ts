import type { TaskFamily } from '../declare.ts';

export const scoreboardTasks = {} as const satisfies TaskFamily<'scoreboard'>;

import type { TaskFamily } from '../declare.ts';

export const bossBarTasks = {} as const satisfies TaskFamily<'bossbar'>;

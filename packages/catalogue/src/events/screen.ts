import type { EventFamily } from '../declare.ts';

export const screenEvents = {} as const satisfies EventFamily;

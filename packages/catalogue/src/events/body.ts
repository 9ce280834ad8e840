import type { EventFamily } from '../declare.ts';

export const bodyEvents = {} as const satisfies EventFamily;

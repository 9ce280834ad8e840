import type { EventFamily } from '../declare.ts';

export const dropEvents = {} as const satisfies EventFamily;

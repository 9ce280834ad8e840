import type { EventFamily } from '../declare.ts';

export const inventoryEvents = {} as const satisfies EventFamily;

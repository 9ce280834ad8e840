import type { Caller } from './game-host.ts';

/** No plugin's name has a colon. Scripts' dynamic properties are stored under this name. */
const PREFIX = 'script:';

export const scriptCallerName = (scriptId: string): string => PREFIX + scriptId;
export const isScript = ({ name }: Pick<Caller, 'name'>): boolean => name.startsWith(PREFIX);

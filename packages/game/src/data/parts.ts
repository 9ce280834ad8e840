import type { Caller } from '@yeow/catalogue';
import type { Database } from '@yeow/storage';
import type { Roster } from '../players/roster.ts';

export interface Parts {
  readonly database: Database;
  readonly roster: Roster;
  readonly worlds: { find(name: string): { readonly name: string } | undefined };
}

/** A plugin's workers share its data. */
export const pluginOf = (caller: Caller): string => caller.plugin ?? caller.name;

import type { Log } from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import type { CommandRegistry } from '../commands/registry.ts';
import type { Permissions } from '../permissions/permissions.ts';
import type { Roster } from '../players/roster.ts';
import type { Stays } from '../players/stays.ts';

/** The operator's lists of who may join, and who may do what. */
export type AccessOptions = object;

interface Parts {
  readonly options: AccessOptions | undefined;
  readonly permissions: Permissions;
  readonly roster: Roster;
  readonly stays: Stays;
  readonly registry: CommandRegistry;
  readonly events: Events;
  readonly log: Log;
}

export class Access {
  readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }
}

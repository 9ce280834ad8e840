import type { Route } from '../tasks/routes.ts';
import type { Commons } from './commons.ts';
import type { Instance } from './instance.ts';

/** Whether a plugin leaves for good, or a reload, a restart or the server's next start is to put another instance in its place. */
export type Departure = 'unloaded' | 'replaced';

/** The main thread's side of one instance's channel. */
export interface Facility {
  /** Its calls, which take their turn in the pump like tasks. Each type is `<channel>:<operation>`. */
  readonly routes: readonly Route[];
  /** Called once, before the unload hooks run: nothing new may reach the instance. */
  withdraw(departure: Departure): void;
  /** Called once, after them or after a failure. Frees all that is left, in bounded time, and never rejects. */
  close(): Promise<void>;
}

export type OpenFacility = (instance: Instance, commons: Commons) => Facility;

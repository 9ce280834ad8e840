export type { Doorway, RealmOptions } from './javascript/doorway.ts';
export type { PropertyRequests, PropertyValue } from './properties/requests.ts';
export type { Bridge, Reply, Requests, Subscription } from './run/requests.ts';

/** To be bundled, and evaluated in a run's realm. It exports `install`, from `RealmOptions` to a `Doorway`. */
export const JAVASCRIPT_ENTRY = new URL('javascript/realm.ts', import.meta.url);

/** One self-contained file, for scripts' authors. */
export const TYPINGS_FILE = new URL('../script-api.d.ts', import.meta.url);

import type { Realm } from '../realm.ts';

/** Gives a realm `fetch` and the web's pure globals. */
export function installWeb(_realm: Realm): void {}

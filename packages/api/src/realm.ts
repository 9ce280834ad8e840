/** The globals of a plugin's realm that this package uses. */
interface Realm {
  $send(channel: string, payload: object): unknown;
  $send(channel: string, operation: string, payload: object): unknown;
  _registerCallback<Message>(callback: (message: Message) => unknown, options?: { persistent: boolean }): string;
  _unregisterCallback(id: string): void;
  readonly $dev: boolean;
  readonly __plugin: { readonly name: string };
  __yeowInitCbs?: (() => unknown)[];
  __yeowLoadCbs?: (() => unknown)[];
  __yeowUnloadCbs?: (() => unknown)[];
}

/** A typed view, where `declare global` would leak these names into every program that imports the package. */
export const realm = globalThis as unknown as Realm;

import { isGranted } from '@yeow/sandbox';
import type { Commons } from '../plugins/commons.ts';
import type { Instance } from '../plugins/instance.ts';
import { channelRoute } from '../tasks/channel-route.ts';
import type { Route } from '../tasks/routes.ts';
import { NativeChild } from './native-child.ts';
import type { Nursery } from './nursery.ts';
import type { Provisions } from './provisions.ts';

const NODE = 'service:registerNative';
/** Those that are on their way out count too. */
const MAX_CHILDREN = 8;
/** Starting a process takes the main thread some milliseconds, so one plugin's starts are this far apart. */
const LAUNCH_INTERVAL_MS = 250;

/** One instance's native services. */
export class Natives {
  readonly #instance: Instance;
  readonly #commons: Commons;
  readonly #provisions: Provisions;
  readonly #nursery: Nursery;
  readonly #registered = new Map<string, NativeChild>();
  readonly #alive = new Set<NativeChild>();
  #nextLaunchAtMs = 0;

  readonly routes: readonly Route[] = [
    channelRoute(NODE, { refName: 'name', isPublic: 'boolean' }, (p) => this.#register(p.refName, p.isPublic)),
    channelRoute('service:launchNative', { serviceId: 'name', entry: 'text', port: 'number' }, (p) => {
      const child = this.#registered.get(p.serviceId);
      void child?.launch(p.entry, p.port, Promise.all([this.#nursery.turnOf(child), this.#nextSlot()]));
    }),
    channelRoute('service:endNative', { serviceId: 'name' }, ({ serviceId }) => this.#end(serviceId)),
  ];

  constructor(instance: Instance, commons: Commons, provisions: Provisions, nursery: Nursery) {
    this.#instance = instance;
    this.#commons = commons;
    this.#provisions = provisions;
    this.#nursery = nursery;
  }

  /** The plugin's thread tells its children to shut down. They are stopped in time even if it cannot. */
  withdraw(reason: 'unregistered' | 'shutdown'): void {
    if (this.#alive.size > 0) this.#instance.connection.send('native', { kind: 'withdrawn', reason });
    void this.close();
  }

  async close(): Promise<void> {
    await Promise.all(this.#alive.values().map((child) => this.#dismiss(child)));
  }

  #register(refName: string, isPublic: boolean): unknown {
    const { spec, connection, name } = this.#instance;
    if (!isGranted(spec.pack.manifest.computedPermissions, NODE)) return { err: `Permission denied: ${NODE}` };
    if (this.#alive.size >= MAX_CHILDREN) return { err: `A plugin can run ${MAX_CHILDREN} native services at a time.` };
    const service = this.#provisions.add(refName, isPublic);
    if ('err' in service) return service;

    const child = new NativeChild(service.serviceId, connection, this.#commons);
    this.#registered.set(service.serviceId, child);
    this.#alive.add(child);
    this.#nursery.admit(child, `${name}/${refName}`);
    return child.folder.then(
      (folder) => ({ ...service, folder }),
      (error) => {
        this.#end(service.serviceId);
        return { err: `Native service ${refName} has no temporary folder: ${error.message}` };
      },
    );
  }

  #end(serviceId: string): object {
    const child = this.#registered.get(serviceId);
    if (!child) return {};
    this.#registered.delete(serviceId);
    this.#provisions.remove(serviceId);
    void this.#dismiss(child);
    return child.report;
  }

  async #dismiss(child: NativeChild): Promise<void> {
    await this.#nursery.dismiss(child);
    this.#alive.delete(child);
  }

  #nextSlot(): Promise<void> {
    const { clock } = this.#commons;
    const delayMs = Math.min(Math.max(0, this.#nextLaunchAtMs - clock.now()), MAX_CHILDREN * LAUNCH_INTERVAL_MS);
    this.#nextLaunchAtMs = clock.now() + delayMs + LAUNCH_INTERVAL_MS;
    return new Promise((resolve) => clock.after(delayMs, resolve));
  }
}

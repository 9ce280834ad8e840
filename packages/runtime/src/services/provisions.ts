import type { Failure } from '@yeow/frames';
import type { Directory, Service } from './directory.ts';
import type { Requests } from './requests.ts';

const MAX_SERVICES = 256;
/** With its suffix, a private id is still short enough to be named in a request. */
const MAX_REF_NAME_LENGTH = 128;

/** The services that one instance provides. */
export class Provisions {
  readonly #directory: Directory;
  readonly #requests: Requests;
  readonly #services = new Map<string, Service>();
  #isWithdrawn = false;

  constructor(directory: Directory, requests: Requests) {
    this.#directory = directory;
    this.#requests = requests;
  }

  add(refName: string, isPublic: boolean): { serviceId: string; token: string } | Failure {
    if (this.#isWithdrawn) return { err: 'plugin unloaded' };
    if (refName === '' || refName.length > MAX_REF_NAME_LENGTH || /\p{Cc}/u.test(refName)) {
      return { err: `"refName" must be 1 to ${MAX_REF_NAME_LENGTH} characters on one line, such as "economy".` };
    }
    if (this.#services.size >= MAX_SERVICES) return { err: `A plugin can provide ${MAX_SERVICES} services.` };
    const service = this.#directory.add(refName, isPublic, this.#requests);
    if ('err' in service) return service;
    this.#services.set(service.serviceId, service);
    return { serviceId: service.serviceId, token: service.token };
  }

  remove(serviceId: string): void {
    const service = this.#services.get(serviceId);
    if (service) this.#directory.remove(service);
    this.#services.delete(serviceId);
  }

  /** They take no more requests, but unload hooks can still publish. */
  withdraw(): void {
    this.#isWithdrawn = true;
    for (const service of this.#services.values()) this.#directory.unlist(service);
  }

  /** Removes them all, and gives their ids. */
  close(): string[] {
    const ids = [...this.#services.keys()];
    for (const serviceId of ids) this.remove(serviceId);
    return ids;
  }
}

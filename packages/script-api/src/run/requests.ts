import type { EventName } from '@yeow/catalogue';
import type { PropertyRequests } from '../properties/requests.ts';

export interface Subscription {
  /** After events are grouped by it. */
  readonly signal: string;
  readonly stage: 'before' | 'after' | 'unload';
  /** Without it, an after signal is one that each run gets once it has loaded: `startup`, then `worldLoad`. */
  readonly event?: EventName | undefined;
  /** Only events whose fields have one of these values are queued, or enter the script. */
  readonly where?: Readonly<Record<string, readonly (string | number | boolean | null)[]>> | undefined;
}

/** The entities that an event names by UUID, as its field `cast`. Only a player has a `name`. */
export type Cast = Readonly<Record<string, { readonly type: string; readonly name?: string }>>;

/** What a run asks of the main thread during its turn. A request crosses as the JSON of `[name, ...arguments]`. */
export interface Requests extends PropertyRequests {
  task(type: string, params: object): unknown;
  tasks(calls: readonly (readonly [type: string, params: object])[]): unknown[];
  /** Gives the id of a result, whose payload is a `Reply`. So do `waitTicks`, with none, and `expect`. */
  taskLater(type: string, params: object): number;
  /** These two take a name that the script gave. */
  namedTask(type: string, params: object): unknown;
  namedTaskLater(type: string, params: object): number;
  waitTicks(ticks: number): number;
  expect(): number;
  settle(id: number): void;
  forget(id: number): void;

  currentTick(): number;
  run(callback: number): number;
  runTimeout(callback: number, delayTicks: number): number;
  runInterval(callback: number, periodTicks: number): number;
  runJob(): number;
  clear(id: number): void;

  subscribe(subscription: Subscription): number;
  unsubscribe(id: number): void;
  /** From a before handler: `cancelled`, or some of the event's mods. */
  answer(changes: object): void;
}

/** `type` is that of a `TaskError`. */
export type Reply = { readonly value?: unknown; readonly error?: { readonly type: string; readonly message: string } };

/** The worker, as the realm has it. Only strings cross. */
export interface Bridge {
  /** From the JSON of a request to that of its `Reply`. */
  ask(request: string): string;
  log(level: 'info' | 'warn' | 'error', message: string): void;
}

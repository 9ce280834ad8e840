/** From what a JavaScript script would get to the JSON of what Python gets. `_yeow/link.py` reads it. */
import { InvalidStateError, ScriptError } from '../describe/errors.ts';
import type { Fields, Node } from '../describe/types.ts';
import type { FacadeClasses } from '../javascript/classes.ts';
import { FacadeObject } from '../javascript/objects.ts';
import { optionFor } from '../javascript/results.ts';
import { giveUp } from '../run/results.ts';
import { snakeCase } from './names.ts';

/** An iterator's values cross this many at a time. */
const BATCH = 256;

interface Iteration {
  readonly values: IteratorObject<unknown>;
  readonly of: Node;
}

/** Keeps what Python has been given, until it lets go. An object with the key `$` refers to such a thing. */
export class Given {
  readonly #classes: FacadeClasses;
  readonly #enums: ReadonlySet<string>;
  readonly #respell: (text: string) => string;
  readonly #byId = new Map<number, object>();
  readonly #settled: [id: number, outcome: unknown][] = [];
  #lastId = 0;

  /** An enum that is not among `enums` crosses as its value. */
  constructor(classes: FacadeClasses, enums: readonly string[], respell: (text: string) => string) {
    this.#classes = classes;
    this.#enums = new Set(enums);
    this.#respell = respell;
  }

  get(id: number): object {
    const thing = this.#byId.get(id);
    if (!thing) throw new InvalidStateError('This object was garbage, and has been freed. Ask the game for it again.');
    return thing;
  }

  keep(thing: object): number {
    this.#byId.set(++this.#lastId, thing);
    return this.#lastId;
  }

  release(id: number): void {
    const thing = this.#byId.get(id);
    this.#byId.delete(id);
    if (thing instanceof Promise) giveUp(thing);
  }

  pull(id: number): unknown[] {
    const { values, of } = this.#byId.get(id) as Iteration;
    const batch: unknown[] = [];
    for (let next = values.next(); !next.done; next = values.next()) {
      if (batch.push(this.value(of, next.value)) === BATCH) break;
    }
    return batch;
  }

  takeSettled(): readonly unknown[] {
    return this.#settled.splice(0);
  }

  value(type: Node, value: unknown): unknown {
    if (value === undefined || value === null) return null;
    switch (type.kind) {
      case 'optional':
      case 'nullable':
        return this.value(type.of, value);
      case 'either':
        if (typeof value !== 'object') return value;
        return this.value(optionFor(type.of, value, FacadeObject.handleOf(value) !== undefined), value);
      case 'enum':
        return this.#enums.has(type.name) ? { $: 'enum', name: type.name, value } : value;
      case 'list':
        return (value as unknown[]).map((item) => this.value(type.of, item));
      case 'map':
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.value(type.of, item)]));
      case 'record':
        return this.#fields(type.fields(), value);
      case 'facade':
        return this.#object(value as object);
      case 'json':
        // As text, since the data may have a key `$` of its own.
        return typeof value === 'object' ? { $: 'json', text: JSON.stringify(value) } : value;
      case 'callback':
        return { $: 'loan', id: value };
      case 'iterator':
        return { $: 'iterator', id: this.keep({ values: value, of: type.of }) };
      case 'promise':
        return this.#future(type.of, value as Promise<unknown>);
      default:
        return value;
    }
  }

  error(error: unknown): object {
    const { name, message } = error as Error;
    if (error instanceof TypeError) return { $: 'error', name, message: this.#respell(message), fields: {} };
    if (!(error instanceof ScriptError)) return { $: 'error', name: 'ScriptError', message: `${error}`, fields: {} };
    const fields = this.#fields(Reflect.get(error.constructor, 'fields') ?? {}, error);
    return { $: 'error', name, message: this.#respell(message), fields };
  }

  #fields(fields: Fields, from: object): object {
    const copy: Record<string, unknown> = {};
    for (const name in fields) {
      const item = Reflect.get(from, name);
      if (item !== undefined) copy[keyOf(name)] = this.value(fields[name] as Node, item);
    }
    return copy;
  }

  #object(object: object): object {
    const handle = FacadeObject.handleOf(object);
    if (!handle) throw new Error('Yeow has a bug: a result is no object of the API.');
    return { $: 'object', name: handle.facade, id: this.keep(object), key: this.#classes.keyOf(handle) };
  }

  #future(of: Node, promise: Promise<unknown>): object {
    const id = this.keep(promise);
    const settle = (read: () => unknown): void => {
      if (this.#byId.delete(id)) this.#settled.push([id, read()]);
    };
    promise.then(
      (value) => settle(() => this.value(of, value)),
      (error) => settle(() => this.error(error)),
    );
    return { $: 'future', id };
  }
}

const keys = new Map<string, string>();

function keyOf(name: string): string {
  if (!keys.has(name)) keys.set(name, snakeCase(name));
  return keys.get(name) as string;
}

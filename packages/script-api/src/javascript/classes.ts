import { NotSupportedError } from '../describe/errors.ts';
import type { Facade, Member, Members } from '../describe/facade.ts';
import type { Handle } from '../describe/types.ts';
import { requireWritable } from '../run/units.ts';
import { readArguments } from './arguments.ts';
import type { Dialect } from './dialect.ts';
import { type Classes, FacadeObject } from './objects.ts';
import { toScript } from './results.ts';

type Constructor = new (...args: unknown[]) => FacadeObject;

/** The first argument of a constructor that is to wrap the second. Scripts never see it. */
const WRAP = Symbol();

/** Objects are looked over for gone subjects once there are this many, and then at twice what was left. */
const FIRST_SWEEP = 256;

class Root extends FacadeObject {
  constructor(_wrap: unknown, handle: unknown) {
    super(handle as Handle);
  }
}

interface Bound extends Pick<Facade, 'key' | 'gone'> {
  readonly facade: Facade;
  readonly type: Constructor;
  /** Its own name, and its ancestors'. */
  readonly names: readonly string[];
  /** By key. */
  readonly objects: Map<string, FacadeObject>;
  sweepAt: number;
}

/** Makes JavaScript classes of facades. Each is made on its first use, since a script uses few. */
export class FacadeClasses implements Classes {
  readonly dialect: Dialect;
  readonly #facades: ReadonlyMap<string, Facade>;
  readonly #bound = new Map<string, Bound>();

  constructor(facades: readonly Facade[], dialect: Dialect) {
    this.dialect = dialect;
    this.#facades = new Map(facades.map((facade) => [facade.name, facade]));
  }

  classOf(name: string): Constructor {
    return this.#get(name).type;
  }

  isA(handle: Handle, name: string): boolean {
    return this.#get(handle.facade).names.includes(name);
  }

  /** Undefined unless scripts get one object for all handles with this one's key. */
  keyOf(handle: Handle): string | undefined {
    return this.#get(handle.facade).key?.(handle as never);
  }

  wrap(handle: Handle): object {
    const bound = this.#get(handle.facade);
    const key = bound.key?.(handle as never);
    if (key === undefined) return new bound.type(WRAP, handle);
    const known = bound.objects.get(key);
    if (known) return known;
    if (bound.objects.size >= bound.sweepAt) sweep(bound);
    const made = new bound.type(WRAP, handle);
    bound.objects.set(key, made);
    return made;
  }

  #get(name: string): Bound {
    return this.#bound.get(name) ?? this.#bind(name);
  }

  #bind(name: string): Bound {
    const facade = this.#facades.get(name);
    if (!facade) throw new Error(`Yeow has a bug: no module exports ${name}.`);
    const parent = facade.extends && this.#get(facade.extends.name);
    const create = (args: unknown[]): unknown => {
      if (!facade.create) throw new TypeError(`A script cannot construct ${name}.`);
      return facade.create.call(undefined, readArguments(this, name, facade.create.params, args) as never);
    };
    const type = class extends (parent?.type ?? Root) {
      constructor(...args: unknown[]) {
        super(WRAP, args[0] === WRAP ? args[1] : create(args));
      }
    };
    const bound: Bound = {
      facade,
      type,
      names: [name, ...(parent?.names ?? [])],
      key: facade.key ?? parent?.key,
      gone: facade.gone ?? parent?.gone,
      objects: new Map(),
      sweepAt: FIRST_SWEEP,
    };
    Object.defineProperty(type, 'name', { value: name });
    Object.defineProperty(type.prototype, Symbol.toStringTag, { value: name });
    for (const lacked of facade.lacks) Object.defineProperty(type.prototype, lacked, lacking(`${name}.${lacked}`));
    this.#define(type.prototype, name, facade.members, (receiver, label, member) => {
      const handle = FacadeObject.handleOf(receiver);
      const own = handle && (handle.facade === name ? bound : this.#get(handle.facade));
      if (!own?.names.includes(name)) throw new TypeError(`${label} was called on something that is no ${name}.`);
      const gone = member.lasts ? undefined : own.gone?.(handle as never);
      if (gone) throw Object.assign(gone, { message: `${label}: ${gone.message}` });
      return handle;
    });
    this.#define(type, name, facade.statics ?? {}, () => undefined);
    this.#bound.set(name, bound);
    return bound;
  }

  #define(
    target: object,
    owner: string,
    members: Members,
    selfOf: (receiver: unknown, label: string, member: Member) => unknown,
  ): void {
    const classes = this;
    for (const [name, member] of Object.entries(members)) {
      const label = `${owner}.${name}`;
      if (member.kind === 'method') {
        const method = function (this: unknown, ...args: unknown[]): unknown {
          if (member.changesWorld) requireWritable(label);
          const self = selfOf(this, label, member);
          const result = member.call(self as never, readArguments(classes, label, member.params, args) as never);
          return self && result === self ? this : toScript(classes, member.result, result);
        };
        Object.defineProperty(target, name, { value: method, writable: true, configurable: true });
        continue;
      }
      const params = { value: member.type };
      Object.defineProperty(target, name, {
        configurable: true,
        get() {
          return toScript(classes, member.type, member.get(selfOf(this, label, member) as never));
        },
        set(given: unknown) {
          if (!member.set) throw new TypeError(`${label} is read-only.`);
          if (member.changesWorld) requireWritable(label);
          const { value } = readArguments(classes, label, params, [given]) as { value: never };
          member.set(selfOf(this, label, member) as never, value);
        },
      });
    }
  }
}

function sweep(bound: Bound): void {
  for (const [key, object] of bound.objects) {
    if (bound.gone?.(FacadeObject.handleOf(object) as never)) bound.objects.delete(key);
  }
  bound.sweepAt = Math.max(FIRST_SWEEP, 2 * bound.objects.size);
}

export const notSupported = (label: string): Error => new NotSupportedError(`${label} is not supported by Yeow.`);

function lacking(label: string): PropertyDescriptor {
  const refuse = (): never => {
    throw notSupported(label);
  };
  return { get: refuse, set: refuse, configurable: true };
}

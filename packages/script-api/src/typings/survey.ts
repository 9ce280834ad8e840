/** The walk over the description that every language's typings start from. */
import type { Facade, Member, Method } from '../describe/facade.ts';
import type { Constant, Exports } from '../describe/module.ts';
import { type EnumNode, type Fields, instance, type Node, optional, type RecordNode } from '../describe/types.ts';

export interface ErrorClass {
  readonly name: string;
  /** Undefined for one that extends the language's own. */
  readonly parent: string | undefined;
  readonly fields: Fields;
}

/** All that a module names. A class or an error comes after its parent. */
export interface Survey {
  readonly facades: readonly Facade[];
  readonly enums: readonly EnumNode[];
  readonly records: readonly RecordNode[];
  readonly errors: readonly ErrorClass[];
  readonly constants: Readonly<Record<string, Constant>>;
}

/** One way to call a method. With `texts`, its first argument is one of those. */
export interface Signature extends Pick<Method, 'params' | 'result'> {
  readonly texts?: readonly string[];
}

/** The narrowest first, as overloads go. An id goes with or without `minecraft:`. */
export function signaturesOf({ params, result, chosenBy }: Method, facades: readonly Facade[]): Signature[] {
  const base = result.kind === 'optional' ? result.of : result;
  if (chosenBy === undefined || base.kind !== 'facade') return [{ params, result }];
  const isSubclass = (facade: Facade | undefined): boolean =>
    facade !== undefined && (facade.name === base.name || isSubclass(facade.extends));
  const chosen = facades.filter(isSubclass).flatMap(({ name, statics }) => {
    const member = statics?.[chosenBy];
    if (member?.kind !== 'property') return [];
    const id = `${member.get(undefined)}`;
    const texts = [...new Set([id, id.replace(/^minecraft:/, '')])];
    return { params, texts, result: base === result ? instance(name) : optional(instance(name)) };
  });
  return [...chosen, { params, result }];
}

/** With the rule for before handlers, if that concerns it. */
export function docOf({ kind, doc, changesWorld }: Member): string {
  if (!changesWorld) return doc;
  return `${doc} ${kind === 'method' ? 'Throws in a before handler.' : 'A before handler cannot set it.'}`;
}

/** Those from this index on may be left out. */
export function requiredCountOf(params: Fields): number {
  return Object.values(params).findLastIndex(({ kind }) => kind !== 'optional') + 1;
}

export function surveyOf(features: readonly Exports[]): Survey {
  const facades = parentsFirst(features.flatMap((feature) => feature.facades ?? []));
  const constants: Survey['constants'] = Object.assign({}, ...features.map((feature) => feature.constants));
  const members = facades.flatMap(({ create, members, statics = {} }) => [
    ...(create ? [create] : []),
    ...Object.values(members),
    ...Object.values(statics),
  ]);
  return {
    facades,
    enums: features.flatMap((feature) => feature.enums ?? []),
    records: recordsIn([...members.flatMap(typesOf), ...Object.values(constants).map(({ type }) => type)]),
    errors: errorsOf(Object.assign({}, ...features.map((feature) => feature.errors))),
    constants,
  };
}

function parentsFirst(facades: readonly Facade[]): Facade[] {
  const lineOf = (facade: Facade): Facade[] => (facade.extends ? [...lineOf(facade.extends), facade] : [facade]);
  return [...new Set(facades.flatMap(lineOf))];
}

function typesOf(member: Member): Node[] {
  return member.kind === 'property' ? [member.type] : [...Object.values(member.params), member.result];
}

function partsOf(type: Node): readonly Node[] {
  if (type.kind === 'record') return Object.values(type.fields());
  if (type.kind === 'callback') return Object.values(type.params);
  return 'of' in type ? [type.of].flat() : [];
}

export function recordsIn(types: readonly Node[]): RecordNode[] {
  const records = new Map<string, RecordNode>();
  const visit = (type: Node): void => {
    if (type.kind === 'record') {
      const known = records.get(type.name);
      if (known && `${Object.keys(known.fields())}` !== `${Object.keys(type.fields())}`) {
        throw new Error(`Two records with different fields are named ${type.name}. Rename one.`);
      }
      if (known) return;
      records.set(type.name, type);
    }
    partsOf(type).forEach(visit);
  };
  types.forEach(visit);
  return [...records.values()];
}

function errorsOf(errors: NonNullable<Exports['errors']>): ErrorClass[] {
  const depthOf = (type: object): number => (type === Error ? 0 : 1 + depthOf(Object.getPrototypeOf(type)));
  return Object.entries(errors)
    .sort(([, a], [, b]) => depthOf(a) - depthOf(b))
    .map(([name, type]) => {
      const parent = Object.getPrototypeOf(type);
      const fields: Fields = Object.hasOwn(type, 'fields') ? Reflect.get(type, 'fields') : {};
      return { name, parent: parent === Error ? undefined : parent.name, fields };
    });
}

/** What Python can ask of the facades. The generated module and the binding number these alike. */
import { type Facade, type Member, resultOf } from '../describe/facade.ts';
import type { Fields, Node, RecordNode } from '../describe/types.ts';

export interface Operation {
  readonly verb: 'get' | 'set' | 'call' | 'create';
  readonly owner: Facade;
  /** As the description spells it. */
  readonly name: string;
  readonly member: Member;
  /** The class of the result, if it can be only that one and has no key. The reply is then just an id, which is faster. */
  readonly makes: string | undefined;
}

/** A static property is none: it is a constant, which the module has as it is. */
export function operationsOf(facades: readonly Facade[]): Operation[] {
  const parents = new Set(facades.map((facade) => facade.extends));
  const plain = new Set(facades.filter((it) => !it.extends && !it.key && !parents.has(it)).map(({ name }) => name));
  const classOf = (type: Node): string | undefined =>
    type.kind === 'facade' && plain.has(type.name) ? type.name : undefined;
  return facades.flatMap((owner) => {
    const own = (verb: Operation['verb'], name: string, member: Member): Operation => ({
      verb,
      owner,
      name,
      member,
      makes: classOf(unwrapped(resultOf(member))),
    });
    const { create, members, statics = {} } = owner;
    return [
      ...(create ? [own('create', '', create)] : []),
      ...Object.entries(statics).flatMap(([name, member]) =>
        member.kind === 'method' ? own('call', name, member) : [],
      ),
      ...Object.entries(members).flatMap(([name, member]) => {
        if (member.kind === 'method') return own('call', name, member);
        return member.set ? [own('get', name, member), own('set', name, member)] : own('get', name, member);
      }),
    ];
  });
}

export const unwrapped = (type: Node): Node => (type.kind === 'optional' || type.kind === 'nullable' ? type.of : type);

/** The parameter whose fields Python takes as keywords, if there is one. */
export function optionsOf(params: Fields): { name: string; record: RecordNode } | undefined {
  for (const [name, type] of Object.entries(params)) {
    const record = unwrapped(type);
    if (record.kind === 'record' && /(?:options|filter|setting)$/i.test(name)) return { name, record };
  }
  return undefined;
}

/** Whether a tuple may stand for the record, as `(x, y, z)` does. */
export const isCoordinates = ({ fields }: RecordNode): boolean =>
  Object.entries(fields()).every(([name, { kind }]) => kind === 'number' && /^[xyz]$/.test(name));

/** What a tuple stands for. Not in a choice of plain values, where one that is stored would come back as a dict. */
export function coordinatesIn(type: Node): RecordNode | undefined {
  const options = type.kind === 'either' && type.of.some(({ kind }) => kind === 'facade') ? type.of : [type];
  return options.filter((option) => option.kind === 'record').find(isCoordinates);
}

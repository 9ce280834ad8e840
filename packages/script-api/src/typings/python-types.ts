import type { EnumNode, Node } from '../describe/types.ts';
import { upperCase } from '../python/names.ts';
import { coordinatesIn, isCoordinates } from '../python/operations.ts';
import type { Side } from './typescript-types.ts';

const SIMPLE = {
  string: 'str',
  number: 'float',
  integer: 'int',
  boolean: 'bool',
  nothing: 'None',
  generator: 'Iterator[object]',
  json: 'Any',
};

export const literal = (value: unknown): string => JSON.stringify(value);

/** An enum's members as Python names them. Those that differ only in letter case are one. */
export const membersOf = ({ members }: EnumNode): [string, string | number][] => [
  ...new Map(Object.entries(members).map(([name, value]) => [upperCase(name), value])),
];

/** Spells the description's types in Python. */
export class PythonTypes {
  readonly #enums: readonly EnumNode[];

  /** An enum that is not among `exported` is spelled as its values. */
  constructor(exported: readonly EnumNode[]) {
    this.#enums = exported;
  }

  spell(type: Node, side: Side): string {
    return [...new Set(this.#options(type, side))].join(' | ');
  }

  /** One of these texts, or an enum's member that has it. */
  oneOf(texts: readonly string[], enumsLike: RegExp): string {
    const members = this.#enums
      .filter(({ name }) => enumsLike.test(name))
      .flatMap((node) => membersOf(node).map(([name, value]) => ({ name: `${node.name}.${name}`, value })));
    const named = members.filter(({ value }) => texts.includes(`${value}`)).map(({ name }) => name);
    return `Literal[${[...texts.map(literal), ...named].join(', ')}]`;
  }

  #options(type: Node, side: Side): string[] {
    switch (type.kind) {
      case 'optional':
      case 'nullable':
        return [...this.#options(type.of, side), 'None'];
      case 'either':
        return type.of.flatMap((option) =>
          option.kind === 'record' && option !== coordinatesIn(type) ? option.name : this.#options(option, side),
        );
      case 'enum': {
        const values = `Literal[${[...new Set(Object.values(type.members))].map(literal).join(', ')}]`;
        if (!this.#enums.some(({ name }) => name === type.name)) return [values];
        return side === 'given' ? [type.name, values] : [type.name];
      }
      case 'list':
        return [`${side === 'given' ? 'Sequence' : 'list'}[${this.spell(type.of, side)}]`];
      case 'iterator':
        return [`Iterator[${this.spell(type.of, side)}]`];
      case 'map':
        return [`${side === 'given' ? 'Mapping' : 'dict'}[str, ${this.spell(type.of, side)}]`];
      case 'promise':
        return [`Future[${this.spell(type.of, side)}]`];
      case 'callback': {
        const params = Object.values(type.params).map((param) => this.spell(param, 'got'));
        return [`Callable[[${params.join(', ')}], object]`];
      }
      case 'facade':
        return [type.name];
      case 'record': {
        const axes = Object.keys(type.fields()).map(() => 'float');
        return side === 'given' && isCoordinates(type) ? [type.name, `tuple[${axes.join(', ')}]`] : [type.name];
      }
      default:
        return [SIMPLE[type.kind]];
    }
  }
}

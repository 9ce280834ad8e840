import type { EnumNode, Fields, Node } from '../describe/types.ts';
import { requiredCountOf } from './survey.ts';

/** What a script gives may be looser than what it gets: a read-only array, or an enum's value as plain text. */
export type Side = 'given' | 'got';

const SIMPLE = {
  string: 'string',
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
  nothing: 'void',
  generator: 'Generator',
  json: 'any',
};

export const literal = (value: string | number): string => (typeof value === 'string' ? `'${value}'` : `${value}`);
export const propertyName = (name: string): string => (/^[a-z_]\w*$/i.test(name) ? name : literal(name));

/** Spells the description's types in TypeScript. */
export class TypeScriptTypes {
  readonly #enums: ReadonlySet<string>;

  /** An enum that is not among `exported` is spelled as its values. */
  constructor(exported: readonly EnumNode[]) {
    this.#enums = new Set(exported.map(({ name }) => name));
  }

  spell(type: Node, side: Side): string {
    const options = [...new Set(this.#options(type, side))];
    if (options.length === 1) return options.join();
    return options.map((option) => (option.startsWith('(') ? `(${option})` : option)).join(' | ');
  }

  /** `first` takes the place of the first one's type. */
  params(params: Fields, side: Side, first?: string): string {
    const required = requiredCountOf(params);
    const spelled = Object.entries(params).map(([name, type], index) => {
      if (index === 0 && first) return `${name}: ${first}`;
      const isOptional = index >= required && type.kind === 'optional';
      return isOptional ? `${name}?: ${this.spell(type.of, side)}` : `${name}: ${this.spell(type, side)}`;
    });
    return `(${spelled.join(', ')})`;
  }

  #options(type: Node, side: Side): string[] {
    switch (type.kind) {
      case 'optional':
      case 'nullable':
        return [...this.#options(type.of, side), type.kind === 'optional' ? 'undefined' : 'null'];
      case 'either':
        return type.of.flatMap((option) => this.#options(option, side));
      case 'enum': {
        const values = Object.values(type.members);
        if (!this.#enums.has(type.name)) return values.map(literal);
        return side === 'given' && typeof values[0] === 'string' ? [type.name, `\`\${${type.name}}\``] : [type.name];
      }
      case 'list': {
        const item = this.spell(type.of, side);
        if (!/^\w+$/.test(item)) return [`${side === 'given' ? 'Readonly' : ''}Array<${item}>`];
        return [`${side === 'given' ? 'readonly ' : ''}${item}[]`];
      }
      case 'iterator':
        return [`IterableIterator<${this.spell(type.of, side)}>`];
      case 'map':
        return [`Record<string, ${this.spell(type.of, side)}>`];
      case 'promise':
        return [`Promise<${this.spell(type.of, side)}>`];
      case 'callback':
        return [`${this.params(type.params, 'got')} => void`];
      case 'facade':
      case 'record':
        return [type.name];
      default:
        return [SIMPLE[type.kind]];
    }
  }
}

/** What the module `yeow` and its stub have in common: all but the bodies. */
import { type Facade, type Member, resultOf } from '../describe/facade.ts';
import type { EnumNode, Fields, Node, RecordNode } from '../describe/types.ts';
import { makeRespell, snakeCase, upperCase } from '../python/names.ts';
import { optionsOf, unwrapped } from '../python/operations.ts';
import { literal, membersOf, PythonTypes } from './python-types.ts';
import { docOf, type ErrorClass, recordsIn, requiredCountOf, type Survey } from './survey.ts';
import { LINE_WIDTH, wrap } from './wrap.ts';

/** Leaves room for a method's indent, and the quotes. */
const DOC_WIDTH = LINE_WIDTH - 14;

/** The built-in exceptions that a Python author would catch these as. */
const ALSO: Readonly<Record<string, string>> = {
  InvalidArgumentError: 'ValueError',
  InvalidStateError: 'RuntimeError',
  NotSupportedError: 'NotImplementedError',
};

/** The description's docs speak JavaScript. */
const WORDS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:undefined|null)\b/gi, 'None'],
  [/\btrue\b/g, 'True'],
  [/\bfalse\b/g, 'False'],
  [/\b(?:Throws|Rejects)(?: with)?\b/g, 'Raises'],
  [/\b(?:throws|rejects)(?: with)?\b/g, 'raises'],
  [/\bResolves\b/g, 'Is done'],
  [/\bresolves\b/g, 'is done'],
];

export const block = (head: string, lines: readonly string[]): string[] => [
  `${head}:`,
  ...lines.map((line) => line && `    ${line}`),
];

export const paragraphs = (parts: readonly (readonly string[])[]): string[] =>
  parts.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));

export const constantName = (name: string, { kind }: Node): string =>
  kind === 'facade' ? snakeCase(name) : upperCase(name);

export class PythonSource {
  readonly types: PythonTypes;
  readonly #survey: Survey;
  readonly #respell: (text: string) => string;

  constructor(survey: Survey) {
    this.types = new PythonTypes(survey.enums);
    this.#survey = survey;
    this.#respell = makeRespell(survey);
  }

  docstring(described: Member | { readonly doc: string }): string[] {
    const doc = 'kind' in described ? docOf(described) : described.doc;
    const text = WORDS.reduce((soFar, [word, by]) => soFar.replace(word, by), this.#respell(doc));
    const lines = wrap(text.replaceAll('\\', '\\\\').replace(/"$/, '" '), DOC_WIDTH);
    return lines.length === 1 ? [`"""${lines[0]}"""`] : ['"""', ...lines, '"""'];
  }

  /** All but the one that becomes keywords. `first` takes the place of the first one's type. */
  positional(params: Fields, first?: string): string[] {
    const options = optionsOf(params);
    const own = Object.entries(params).filter(([name]) => name !== options?.name);
    const required = requiredCountOf(Object.fromEntries(own));
    return own.map(([name, type], index) => {
      const spelled = (index === 0 && first) || this.types.spell(type, 'given');
      return `${snakeCase(name)}: ${spelled}${index >= required ? ' = None' : ''}`;
    });
  }

  /** A static property, which is a constant. */
  constants({ statics = {} }: Facade): string[] {
    return Object.entries(statics).flatMap(([name, member]) =>
      member.kind === 'property' ? `${snakeCase(name)}: Final = ${literal(member.get(undefined))}` : [],
    );
  }

  /** The records, enums and errors. */
  data(): string[][] {
    const { facades, records, enums, errors } = this.#survey;
    const members = facades.flatMap(({ members, statics }) => Object.values({ ...members, ...statics }));
    const results = recordsIn(members.map(resultOf));
    return [
      ...enums.map(enumOf),
      ...records.map((record) =>
        this.#record(
          record,
          results.some(({ name }) => name === record.name),
        ),
      ),
      ...errors.map((error) => this.#error(error)),
    ];
  }

  /** One that scripts only ever give takes the looser types. */
  #record({ name, fields }: RecordNode, isResult: boolean): string[] {
    const lines = Object.entries(fields()).map(([field, type]) => {
      const spelled = isResult ? this.types.spell(unwrapped(type), 'got') : this.types.spell(type, 'given');
      const kept = isResult ? spelled : `ReadOnly[${spelled}]`;
      return `${snakeCase(field)}: ${type.kind === 'optional' ? `NotRequired[${kept}]` : kept}`;
    });
    return block(`class ${name}(TypedDict)`, lines);
  }

  #error({ name, parent = 'Exception', fields }: ErrorClass): string[] {
    const head = `class ${name}(${[parent, ALSO[name] ?? []].flat().join(', ')})`;
    const lines = Object.entries(fields).map(
      ([field, type]) => `${snakeCase(field)}: ${this.types.spell(type, 'got')}`,
    );
    return lines.length === 0 ? [`${head}: ...`] : block(head, lines);
  }
}

function enumOf(node: EnumNode): string[] {
  const members = membersOf(node);
  const base = typeof members[0]?.[1] === 'string' ? 'StrEnum' : 'IntEnum';
  return block(
    `class ${node.name}(${base})`,
    members.map(([name, value]) => `${name} = ${literal(value)}`),
  );
}

export const IMPORTS = `from asyncio import Future
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum, StrEnum
from typing import Any, Final, Literal, NotRequired, ReadOnly, TypedDict`;

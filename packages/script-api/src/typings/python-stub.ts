import type { Facade, Method, Property } from '../describe/facade.ts';
import type { Exports } from '../describe/module.ts';
import type { Fields } from '../describe/types.ts';
import { snakeCase } from '../python/names.ts';
import { optionsOf } from '../python/operations.ts';
import { block, constantName, IMPORTS, PythonSource, paragraphs } from './python-source.ts';
import { type Survey, signaturesOf, surveyOf } from './survey.ts';
import { LINE_WIDTH } from './wrap.ts';

const HEAD = `# The types of Yeow's Python scripts. Put this file beside them.
# What is not here is not supported. It is generated: npm test -- packages/script-api --update`;

/** The text of `yeow.pyi`. */
export function pythonStub(features: readonly Exports[]): string {
  const survey = surveyOf(features);
  const source = new PythonSource(survey);
  const constants = Object.entries(survey.constants).flatMap(([name, constant]) => [
    `${constantName(name, constant.type)}: Final[${source.types.spell(constant.type, 'got')}]`,
    ...source.docstring(constant),
  ]);
  const classes = survey.facades.map((facade) => classOf(source, survey, facade));
  return `${paragraphs([[HEAD], [`${IMPORTS}, overload`], constants, ...classes, ...source.data()]).join('\n')}\n`;
}

function classOf(source: PythonSource, survey: Survey, facade: Facade): string[] {
  const { name, extends: parent, create, members, statics = {} } = facade;
  const init = create ? define('__init__', ['self', ...paramsOf(source, create.params)], 'None') : [];
  return block(`class ${name}${parent ? `(${parent.name})` : ''}`, [
    ...source.docstring(facade),
    ...source.constants(facade),
    ...(create ? withDoc(init, source.docstring(create)) : []),
    ...Object.entries(statics).flatMap(([key, member]) =>
      member.kind === 'method' ? methodOf(source, survey, snakeCase(key), member, true) : [],
    ),
    ...Object.entries(members).flatMap(([key, member]) =>
      member.kind === 'method'
        ? methodOf(source, survey, snakeCase(key), member, false)
        : propertyOf(source, snakeCase(key), member),
    ),
  ]);
}

function propertyOf(source: PythonSource, name: string, property: Property): string[] {
  const { type, set } = property;
  const getter = withDoc(define(name, ['self'], source.types.spell(type, 'got')), source.docstring(property));
  const setter = define(name, ['self', `value: ${source.types.spell(type, 'given')}`], 'None');
  return ['@property', ...getter, ...(set ? [`@${name}.setter`, ...setter.with(-1, `${setter.at(-1)} ...`)] : [])];
}

function methodOf(source: PythonSource, survey: Survey, name: string, method: Method, isStatic: boolean): string[] {
  const { types } = source;
  const self = isStatic ? [] : ['self'];
  const heads =
    method.result.kind === 'callback'
      ? decoratorOf(source, name, method)
      : signaturesOf(method, survey.facades).map(({ params, result, texts }) => {
          const first = texts && types.oneOf(texts, /ComponentTypes$/);
          return define(name, [...self, ...paramsOf(source, params, first)], types.spell(result, 'got'));
        });
  const marks = [...(heads.length > 1 ? ['@overload'] : []), ...(isStatic ? ['@staticmethod'] : [])];
  return heads.flatMap((head) => [...marks, ...withDoc(head, source.docstring(method))]);
}

/** A method that returns its callback keeps that one's own type, and can be given its keywords alone. */
function decoratorOf(source: PythonSource, name: string, { params, result }: Method): string[][] {
  const generic = `${name}[F: ${source.types.spell(result, 'given')}]`;
  const [callback = '', ...rest] = paramsOf(source, params, 'F');
  return [define(generic, ['self', callback, ...rest], 'F'), define(generic, ['self', ...rest], 'Callable[[F], F]')];
}

function paramsOf(source: PythonSource, params: Fields, first?: string): string[] {
  const keywords = Object.entries(optionsOf(params)?.record.fields() ?? {}).map(
    ([name, type]) =>
      `${snakeCase(name)}: ${source.types.spell(type, 'given')}${type.kind === 'optional' ? ' = None' : ''}`,
  );
  return [...source.positional(params, first), ...(keywords.length > 0 ? ['*', ...keywords] : [])];
}

function define(name: string, params: readonly string[], result: string): string[] {
  const line = `def ${name}(${params.join(', ')}) -> ${result}:`;
  if (line.length <= LINE_WIDTH - 8) return [line];
  return [`def ${name}(`, ...params.map((param) => `    ${param},`), `) -> ${result}:`];
}

const withDoc = (head: readonly string[], doc: readonly string[]): string[] => [
  ...head,
  ...doc.map((line) => `    ${line}`),
];

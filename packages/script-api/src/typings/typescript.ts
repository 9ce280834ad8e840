import type { Facade, Member, Members } from '../describe/facade.ts';
import type { Exports } from '../describe/module.ts';
import type { EnumNode, Fields, RecordNode } from '../describe/types.ts';
import { docOf, type ErrorClass, type Survey, signaturesOf, surveyOf } from './survey.ts';
import { TASK_SIGNATURES, type Tasks, taskTypes } from './task-types.ts';
import { literal, propertyName, TypeScriptTypes } from './typescript-types.ts';
import { LINE_WIDTH, wrap } from './wrap.ts';

/** It has everything, and the others export its parts again. */
const WHOLE = '@yeow/script-api';
/** Leaves room for a member's indent, and the marks of a comment. */
const DOC_WIDTH = LINE_WIDTH - 11;

const HEAD = `// The typings of Yeow's scripts. Put this file beside them, or name it in "files" of their tsconfig.json.
// What is not here is not supported. It is generated: npm test -- packages/script-api --update`;

const GLOBALS = `declare const world: import('${WHOLE}').World;
declare const system: import('${WHOLE}').System;

/** Writes to the server's log. Scripts have no timers, \`fetch\` or \`process\`. */
declare var console: Console;
interface Console {
${['log', 'info', 'debug', 'warn', 'error'].map((level) => `  ${level}(...values: unknown[]): void;`).join('\n')}
}`;

const block = (head: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [`${head} {}`] : [`${head} {`, ...lines.map((line) => line && `  ${line}`), '}'];

function comment(doc: string): string[] {
  const lines = wrap(doc.replaceAll('*/', '*\\/'), DOC_WIDTH);
  return lines.length === 1 ? [`/** ${lines[0]} */`] : ['/**', ...lines.map((line) => ` * ${line}`), ' */'];
}

/** The text of `script-api.d.ts`. */
export function typeScriptTypings(modules: Readonly<Record<string, readonly Exports[]>>, tasks: Tasks): string {
  const { [WHOLE]: whole = [], ...parts } = modules;
  const declared = [
    block(`declare module '${WHOLE}'`, [...declarations(surveyOf(whole)), '', ...taskTypes(tasks)]),
    ...Object.entries(parts).map(([name, features]) =>
      block(`declare module '${name}'`, reexports(surveyOf(features))),
    ),
  ];
  return `${[HEAD, GLOBALS, ...declared.map((lines) => lines.join('\n'))].join('\n\n')}\n`;
}

function reexports({ facades, enums, records, errors, constants }: Survey): string[] {
  const names = [...Object.keys(constants), ...[...facades, ...enums, ...records, ...errors].map(({ name }) => name)];
  return ['export {', ...wrap(names.sort().join(', '), DOC_WIDTH).map((line) => `  ${line}`), `} from '${WHOLE}';`];
}

function declarations({ facades, enums, records, errors, constants }: Survey): string[] {
  const types = new TypeScriptTypes(enums);
  return [
    ...Object.entries(constants).map(([name, { doc, type }]) => [
      ...comment(doc),
      `export const ${name}: ${types.spell(type, 'got')};`,
    ]),
    ...facades.map((facade) => classOf(types, facades, facade)),
    ...records.map((record) => interfaceOf(types, record)),
    ...enums.map(enumOf),
    ...errors.map((error) => errorOf(types, error)),
  ].flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

function classOf(types: TypeScriptTypes, facades: readonly Facade[], facade: Facade): string[] {
  const { name, doc, extends: parent, create, members, statics = {} } = facade;
  const linesOf = (all: Members, prefix: string): string[] =>
    Object.entries(all).flatMap(([name, member]) => memberOf(types, facades, prefix, propertyName(name), member));
  return [
    ...comment(doc),
    ...block(`export class ${name}${parent ? ` extends ${parent.name}` : ''}`, [
      ...(create ? comment(create.doc) : []),
      create ? `constructor${types.params(create.params, 'given')};` : 'protected constructor();',
      ...linesOf(statics, 'static '),
      ...linesOf(members, ''),
    ]),
  ];
}

function memberOf(
  types: TypeScriptTypes,
  facades: readonly Facade[],
  prefix: string,
  name: string,
  member: Member,
): string[] {
  const doc = comment(docOf(member));
  if (member.kind === 'property') {
    return [...doc, `${prefix}${member.set ? '' : 'readonly '}${name}: ${types.spell(member.type, 'got')};`];
  }
  if (TASK_SIGNATURES.has(name)) return [...doc, `${name}${TASK_SIGNATURES.get(name)};`];
  return signaturesOf(member, facades).flatMap(({ params, result, texts }) => [
    ...doc,
    `${prefix}${name}${types.params(params, 'given', texts?.map(literal).join(' | '))}: ${types.spell(result, 'got')};`,
  ]);
}

/** A record crosses both ways, so its fields take the looser types. */
function fieldsOf(types: TypeScriptTypes, fields: Fields): string[] {
  return Object.entries(fields).map(
    ([name, type]) => `${propertyName(name)}${type.kind === 'optional' ? '?' : ''}: ${types.spell(type, 'given')};`,
  );
}

const interfaceOf = (types: TypeScriptTypes, { name, fields }: RecordNode): string[] =>
  block(`export interface ${name}`, fieldsOf(types, fields()));

const enumOf = ({ name, members }: EnumNode): string[] =>
  block(
    `export enum ${name}`,
    Object.entries(members).map(([member, value]) => `${propertyName(member)} = ${literal(value)},`),
  );

const errorOf = (types: TypeScriptTypes, { name, parent = 'Error', fields }: ErrorClass): string[] =>
  block(
    `export class ${name} extends ${parent}`,
    Object.entries(fields).map(([field, type]) => `readonly ${field}: ${types.spell(type, 'got')};`),
  );

import type { Facade, Method } from '../describe/facade.ts';
import { words } from '../describe/types.ts';
import { vector3 } from '../handles.ts';
import { MODULES } from '../modules.ts';
import { snakeCase } from '../python/names.ts';
import { type Operation, operationsOf, optionsOf } from '../python/operations.ts';
import { block, constantName, IMPORTS, PythonSource, paragraphs } from './python-source.ts';
import { literal } from './python-types.ts';
import { surveyOf } from './survey.ts';

const HEAD = `"""The world, and the tick that scripts run in."""

${IMPORTS}

from _yeow.link import call as _call, call_at as _call_at, constant as _constant, make as _make
from _yeow.loans import require_handler as _require_handler
from _yeow.remote import Lacking as _Lacking, Remote as _Remote, ValueRemote as _ValueRemote`;

/** What a `repr` shows, for subclasses too. That of an event shows every field. */
const SHOWN: Readonly<Record<string, string>> = {
  BiomeType: 'id',
  Block: 'typeId x y z',
  BlockPermutation: 'type getAllStates',
  BlockSignComponent: 'block getText',
  BlockType: 'id',
  BlockVolume: 'from to',
  Component: 'typeId',
  Container: 'size emptySlotsCount',
  ContainerSlot: 'getItem',
  Dimension: 'id',
  Effect: 'typeId amplifier duration',
  EffectType: 'getName',
  EnchantmentType: 'id',
  Entity: 'typeId id',
  EntityAttributeComponent: 'currentValue effectiveMax',
  EntityType: 'id',
  ActionFormResponse: 'selection cancelationReason',
  MessageFormResponse: 'selection cancelationReason',
  ItemDurabilityComponent: 'damage maxDurability',
  ItemStack: 'typeId amount',
  ItemType: 'id',
  ListBlockVolume: 'getCapacity',
  Player: 'name',
  ScoreboardIdentity: 'displayName',
  ScoreboardObjective: 'id',
  ScoreboardScoreInfo: 'participant score',
};

/** What `==` compares, of those classes that give a new object for the same thing each time. */
const COMPARED: Readonly<Record<string, string>> = {
  Block: 'dimension x y z',
  EnchantmentType: 'id',
  ScoreboardIdentity: 'id',
};

/** The source of the module `yeow`. Each body hands its arguments to the operation with its number. */
export function pythonModule(): string {
  const survey = surveyOf(MODULES['@yeow/script-api'] ?? []);
  const source = new PythonSource(survey);
  const numbered = operationsOf(survey.facades).map((operation, number) => ({ ...operation, number }));
  const byOwner = Map.groupBy(numbered, ({ owner }) => owner);
  const classes = survey.facades.map((facade) => classOf(source, facade, byOwner.get(facade) ?? []));
  const constants = Object.entries(survey.constants).map(([name, { type }]) => [constantName(name, type), name]);
  const names = [...survey.facades, ...survey.enums, ...survey.records, ...survey.errors].map(({ name }) => name);
  const all = `__all__ = ${literal([...constants.map(([name]) => name), ...names])}`;
  const connect = block('def _connect() -> None', [
    `global ${constants.map(([name]) => name).join(', ')}`,
    ...constants.map(([name, original]) => `${name} = _constant(${literal(original)})`),
  ]);
  return `${paragraphs([[HEAD], [all], ...classes, ...source.data(), connect]).join('\n')}\n`;
}

type Numbered = Operation & { readonly number: number };

function classOf(source: PythonSource, facade: Facade, operations: readonly Numbered[]): string[] {
  const { name, extends: parent, members, lacks } = facade;
  const shown = name.endsWith('Event')
    ? Object.keys(members).filter((key) => members[key]?.kind === 'property')
    : words(SHOWN[name]);
  const compared = words(COMPARED[name]);
  return block(`class ${name}(${parent?.name ?? (compared.length > 0 ? '_ValueRemote' : '_Remote')})`, [
    ...source.docstring(facade),
    '__slots__ = ()',
    ...(shown.length > 0 ? [`_shown = ${memberNames(facade, shown)}`] : []),
    ...(compared.length > 0 ? [`_compared = ${memberNames(facade, compared)}`] : []),
    ...source.constants(facade),
    ...lacks.map((lacked) => `${snakeCase(lacked)} = _Lacking()`),
    ...operations.flatMap((operation) => definitionOf(source, operation)),
  ]);
}

function memberNames(facade: Facade, names: readonly string[]): string {
  const has = (owner: Facade | undefined, name: string): boolean =>
    owner !== undefined && (name in owner.members || has(owner.extends, name));
  const unknown = names.find((name) => !has(facade, name));
  if (unknown) throw new Error(`${facade.name} has no ${unknown} to show or compare.`);
  return `(${names.map((name) => `${literal(snakeCase(name))}, `).join('')})`;
}

function definitionOf(source: PythonSource, operation: Numbered): string[] {
  const { verb, member, number } = operation;
  const name = snakeCase(operation.name);
  if (member.kind === 'method') return methodOf(source, operation, member);
  if (verb === 'set') {
    const head = `def ${name}(self, value: ${source.types.spell(member.type, 'given')}) -> None`;
    return [`@${name}.setter`, ...block(head, [`_call(${number}, self, (value,))`])];
  }
  const head = `def ${name}(self) -> ${source.types.spell(member.type, 'got')}`;
  return [
    '@property',
    ...block(head, [...source.docstring(member), `return ${made(operation, `_call(${number}, self, ())`)}`]),
  ];
}

const made = ({ makes }: Operation, call: string): string => (makes ? `_make(${makes}, ${call})` : call);

function methodOf(source: PythonSource, operation: Numbered, method: Method): string[] {
  const { verb, owner, name, number } = operation;
  const { params, result } = method;
  const options = optionsOf(params)?.name;
  const isStatic = owner.statics?.[name] === method;
  const args = Object.entries(params).map(([param, { kind }]) => {
    if (param !== options) return `${snakeCase(param)}, `;
    return kind === 'optional' ? 'options or None, ' : 'options, ';
  });
  const subject = isStatic || verb === 'create' ? 'None' : 'self';
  const call =
    subject === 'self' && Object.values(params)[0] === vector3
      ? `_call_at(${number}, self, ${args[0]}(${args.slice(1).join('')}))`
      : `_call(${number}, ${subject}, (${args.join('')}))`;
  const own = [...(isStatic ? [] : ['self']), ...source.positional(params), ...(options ? ['**options: object'] : [])];
  const doc = source.docstring(method);
  if (verb === 'create') return block(`def __init__(${own.join(', ')}) -> None`, [...doc, `self._id = ${call}`]);

  const body = [`return ${made(operation, call)}`];
  if (result.kind === 'callback') {
    own[1] += ' = ...';
    const again = `self.${snakeCase(name)}(callback${options ? ', **options' : ''})`;
    body.unshift(`if callback is ...: return lambda callback: ${again}`, '_require_handler(callback)');
  }
  const head = `def ${snakeCase(name)}(${own.join(', ')}) -> ${source.types.spell(result, 'got')}`;
  return [...(isStatic ? ['@staticmethod'] : []), ...block(head, [...doc, ...body])];
}

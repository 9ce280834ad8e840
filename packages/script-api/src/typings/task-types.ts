/** The types of `callTask`, from the catalogue's schemas. */
import type { TaskDeclaration } from '@yeow/catalogue';
import { literal, propertyName, type Side } from './typescript-types.ts';

interface Schema {
  readonly type?: string | readonly string[];
  readonly const?: true;
  readonly default?: unknown;
  readonly anyCase?: readonly string[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema;
}

export type Tasks = Readonly<Record<string, TaskDeclaration>>;

const isItem = ({ properties = {} }: Schema): boolean => Object.keys(properties).join() === 'type,amount,meta';
const isMessage = ({ properties = {} }: Schema): boolean => Object.keys(properties).join() === 'key,args,text';

const PARAMS = '<T extends keyof Tasks>(type: T, ...params: Parameters<Tasks[T]>)';

/** By the names of `System`'s methods. */
export const TASK_SIGNATURES = new Map([
  ['callTask', `${PARAMS}: ReturnType<Tasks[T]>`],
  ['callTaskAsync', `${PARAMS}: Promise<ReturnType<Tasks[T]>>`],
]);

function spell(schema: Schema, side: Side): string {
  if (!schema.type) return `${schema.const ?? 'any'}`;
  return [...new Set([schema.type].flat().map((type) => spellAs(type, schema, side)))].join(' | ');
}

function spellAs(type: string, schema: Schema, side: Side): string {
  const { anyCase, items = {}, properties, additionalProperties = {} } = schema;
  if (type === 'string') return anyCase?.map(literal).join(' | ') ?? (side === 'given' ? 'TaskString' : type);
  if (type === 'array') return `${side === 'given' ? 'Readonly' : ''}Array<${spell(items, side)}>`;
  if (type !== 'object') return type;
  if (!properties) return `Record<string, ${spell(additionalProperties, side)}>`;
  if (isMessage(schema)) return 'TaskMessage';
  if (isItem(schema)) return side === 'given' ? 'TaskItem | ItemStack' : 'TaskItem & { amount: number }';
  return fieldsOf(schema, side);
}

function fieldsOf({ properties = {}, required }: Schema, side: Side): string {
  const fields = Object.entries(properties).map(([name, field]) => {
    const isThere = required?.includes(name) || (side === 'got' && 'default' in field);
    return `${propertyName(name)}${isThere ? '' : '?'}: ${spell(field, side)}`;
  });
  return fields.length === 0 ? '{}' : `{ ${fields.join('; ')} }`;
}

function signatureOf({ params, result }: TaskDeclaration): string {
  const entries = Object.entries(params);
  const required = entries.filter(([, { optional }]) => !optional).map(([name]) => name);
  const properties = Object.fromEntries(entries.map(([name, { schema }]) => [name, schema]));
  const fields = fieldsOf({ properties, required }, 'given');
  return `(params${required.length > 0 ? '' : '?'}: ${fields}): ${spell(result.schema, 'got')}`;
}

export const taskTypes = (tasks: Tasks): string[] => [
  '/** An entity stands for its UUID, and a dimension for the name of its world. */',
  'export type TaskString = string | Entity | Dimension;',
  'export type TaskMessage = { key?: string; args?: ReadonlyArray<string | number | TaskMessage>; text?: string };',
  'export type TaskItem = { type: string; amount?: number; meta?: any };',
  '',
  '/** What `callTask` takes and gives, by the name of the task. */',
  'export interface Tasks {',
  ...Object.entries(tasks)
    .filter(([, { servedBy }]) => !servedBy)
    .map(([name, task]) => `  ${literal(name)}${signatureOf(task)};`),
  '}',
];

import { _, Ajv, type Code, type ErrorObject, type KeywordCxt, type ValidateFunction } from 'ajv';
import type { EventDeclaration } from './declare.ts';
import { type EventMods, type EventName, events } from './events/all.ts';
import { bool, type Fields, object, type Shape } from './shapes.ts';
import { type TaskName, tasks } from './tasks/all.ts';
import { recursiveSchemas } from './values.ts';

/** Normalises parameters in place (defaults, truncation, letter case). Returns what is wrong with them, if anything. */
export type ParamsCheck = (params: unknown) => string | undefined;

/** The usable part of an answer to an event, and what was wrong with the rest. */
export interface CheckedAnswer<E extends EventName> {
  readonly cancelled: boolean;
  readonly mods: EventMods<E>;
  readonly problems: readonly string[];
}

export interface Checks {
  readonly params: Readonly<Record<TaskName, ParamsCheck>>;
  answer<E extends EventName>(type: E, answer: unknown): CheckedAnswer<E>;
}

let made: Checks | undefined;
/** By the text of their schemas. Many tasks take the same parameters, and compiling is the slow part of start-up. */
const validators = new Map<string, () => ValidateFunction>();

/** Each validator is compiled when it is first used, unless `compileChecks` has been called. */
export function sharedChecks(): Checks {
  made ??= makeChecks(createAjv());
  return made;
}

/** Compiles every validator, once per process. That takes several ticks' time, so call it before the first. */
export function compileChecks(): Checks {
  const checks = sharedChecks();
  for (const validator of validators.values()) validator();
  return checks;
}

function makeChecks(ajv: Ajv): Checks {
  const checkOf = (fields: Fields): ParamsCheck => {
    const { schema } = object(fields);
    let compiled: ValidateFunction | undefined;
    const validator = validators.get(JSON.stringify(schema)) ?? (() => (compiled ??= ajv.compile(schema)));
    validators.set(JSON.stringify(schema), validator);
    return (value) => {
      const validate = validator();
      return validate(value) ? undefined : validate.errors?.map(describe)[0];
    };
  };
  const modChecksOf = ({ mods, cancellable }: EventDeclaration): [string, ParamsCheck][] =>
    Object.entries<Shape>(cancellable ? { cancelled: bool, ...mods } : mods).map(([name, shape]) => [
      name,
      checkOf({ [name]: shape }),
    ]);

  const modChecks = mapValues(events, modChecksOf);
  return {
    params: mapValues(tasks, ({ params }) => checkOf(params)),
    answer<E extends EventName>(type: E, answer: unknown): CheckedAnswer<E> {
      const usable: Record<string, unknown> = {};
      const problems: string[] = [];
      if (typeof answer === 'object' && answer !== null) {
        for (const [name, check] of modChecks[type]) {
          if (!Object.hasOwn(answer, name)) continue;
          const problem = check(answer);
          if (problem === undefined) usable[name] = Reflect.get(answer, name);
          else problems.push(problem);
        }
      }
      const { cancelled, ...mods } = usable;
      return { cancelled: cancelled === true, mods: mods as EventMods<E>, problems };
    },
  };
}

function createAjv(): Ajv {
  const ajv = new Ajv({
    useDefaults: 'empty',
    allowUnionTypes: true,
    verbose: true,
    meta: false,
    validateSchema: false,
    schemas: recursiveSchemas,
  });
  ajv.addKeyword('patternHint');
  ajv.addKeyword({
    keyword: 'truncate',
    type: 'number',
    // Adding zero turns -0 into 0.
    code: (cxt) => replace(cxt, _`Math.trunc(${cxt.data}) + 0`),
  });
  ajv.addKeyword({
    keyword: 'maxTotalLength',
    type: 'object',
    errors: false,
    error: { message: ({ schema }) => `must have at most ${schema} characters in all` },
    validate: (limit: number, data: unknown) => totalLength(data) <= limit,
  });
  ajv.addKeyword({
    keyword: 'anyCase',
    type: 'string',
    error: { message: ({ schema }) => `must be one of ${schema.join(', ')}` },
    code(cxt) {
      const spellings = new Map<string, string>(cxt.schema.map((word: string) => [word.toLowerCase(), word]));
      const word = cxt.gen.const(
        'word',
        _`${cxt.gen.scopeValue('obj', { ref: spellings })}.get(${cxt.data}.toLowerCase())`,
      );
      cxt.fail(_`${word} === undefined`);
      replace(cxt, word);
    },
  });
  return ajv;
}

function totalLength(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum: number, member) => sum + totalLength(member), 0);
}

function replace({ gen, it }: KeywordCxt, value: Code): void {
  gen.assign(_`${it.parentData}[${it.parentDataProperty}]`, value);
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  array: 'an array',
  boolean: 'true or false',
  null: 'null',
  number: 'a number',
  object: 'an object',
  string: 'a string',
};

function describe({ keyword, instancePath, params, message, data, parentSchema }: ErrorObject): string {
  const path = instancePath.split('/').slice(1);
  if (keyword === 'required') return `"${[...path, params.missingProperty].join('.')}" is missing`;
  const field = path.length > 0 ? `"${path.join('.')}"` : 'the parameters';
  if (keyword === 'type') {
    const types = [params.type].flat().map((type: string) => TYPE_WORDS[type]);
    return `${field} must be ${types.join(' or ')}, not ${excerpt(data)}`;
  }
  return `${field} ${keyword === 'pattern' ? `must be ${parentSchema?.patternHint}` : message}, not ${excerpt(data)}`;
}

function excerpt(value: unknown): string {
  const json = JSON.stringify(value) ?? 'undefined';
  return json.length > 40 ? `${json.slice(0, 40)}…` : json;
}

function mapValues<K extends string, V, R>(table: Record<K, V>, map: (value: V) => R): Record<K, R> {
  return Object.fromEntries(Object.entries<V>(table).map(([name, value]) => [name, map(value)])) as Record<K, R>;
}

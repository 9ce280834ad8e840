/**
 * The entry point of the bundle that is evaluated beside a Python run's interpreter. Each of Python's objects stands for
 * one of JavaScript's here, so the two languages have the same checks and the same behaviour.
 */
import { resultOf } from '../describe/facade.ts';
import type { Constant } from '../describe/module.ts';
import type { Node } from '../describe/types.ts';
import type { Vector3 } from '../handles.ts';
import { FacadeClasses } from '../javascript/classes.ts';
import { toScript } from '../javascript/results.ts';
import { MODULES } from '../modules.ts';
import { connect, log } from '../run/link.ts';
import { current, enterUnit, entries } from '../run/units.ts';
import { forget } from '../system/scheduling.ts';
import { surveyOf } from '../typings/survey.ts';
import { PYTHON } from './dialect.ts';
import type { PythonDoorway, PythonOptions, PythonReply, PythonSide } from './doorway.ts';
import { fromPython, parseArguments, type Referents } from './from-python.ts';
import { makeRespell } from './names.ts';
import { type Operation, operationsOf } from './operations.ts';
import { Given } from './to-python.ts';

/** The reply of a method that returns its own object. */
const SELF = '';

type Bound = (selfId: number, sent: readonly unknown[]) => PythonReply;

function replyOf(value: unknown): PythonReply {
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  return value === null ? undefined : JSON.stringify(value);
}

/** Carries a traceback out through the logic that called Python. */
class Raised {
  readonly traceback: string;

  constructor(traceback: string) {
    this.traceback = traceback;
  }
}

function referentsOf(python: PythonSide, given: Given): Referents {
  return {
    objectOf: (id) => given.get(id),
    functionOf(loan, params) {
      const call = (...args: unknown[]): void => {
        const text = args.length === 0 ? '' : JSON.stringify(params.map((type, at) => given.value(type, args[at])));
        const failure = python.invoke(loan.loan, text);
        if (failure !== undefined) throw new Raised(failure);
      };
      return Object.assign(call, loan);
    },
    generatorOf: (loan) => ({
      ...loan,
      next() {
        const outcome = python.step(loan.loan);
        if (typeof outcome === 'string') throw new Raised(outcome);
        return { done: !outcome };
      },
    }),
  };
}

export function install({ bridge, python }: PythonOptions): PythonDoorway {
  connect(bridge);
  const survey = surveyOf(MODULES['@yeow/script-api'] ?? []);
  const operations = operationsOf(survey.facades);
  const bound: (Bound | undefined)[] = operations.map(() => undefined);
  const respell = makeRespell(survey);
  const classes = new FacadeClasses(survey.facades, PYTHON);
  const given = new Given(
    classes,
    survey.enums.map(({ name }) => name),
    respell,
  );
  const referents = referentsOf(python, given);
  const unused: unknown[] = [];
  entries.onUnused = (loan) => unused.push(loan);

  function bind({ verb, owner, name, member, makes }: Operation): Bound {
    const label = name === '' ? owner.name : `${owner.name}.${name}`;
    const types: Node[] = member.kind === 'method' ? Object.values(member.params) : [member.type];
    const resultType = resultOf(member);
    const type = classes.classOf(owner.name);
    return (selfId, sent) => {
      const self = selfId === 0 ? type : given.get(selfId);
      const args = sent.map((arg, at) => fromPython(referents, label, types[at] as Node, arg));
      if (verb === 'create') return given.keep(new type(...args));
      if (verb === 'set') return void Reflect.set(self, name, args[0]);
      const result = verb === 'get' ? Reflect.get(self, name) : Reflect.apply(Reflect.get(self, name), self, args);
      if (result === self) return SELF;
      return makes && result ? given.keep(result) : replyOf(given.value(resultType, result));
    };
  }

  function operate(operation: number, self: number, args: string, place?: Vector3): PythonReply {
    try {
      bound[operation] ??= bind(operations[operation] as Operation);
      return bound[operation](self, place ? [place, ...parseArguments(args)] : parseArguments(args));
    } catch (error) {
      return JSON.stringify(given.error(error));
    }
  }

  function report(what: string, error: unknown): void {
    const traceback = error instanceof Raised ? error.traceback : `${error}`;
    if (traceback !== '') log('error', `Uncaught in ${respell(what)}: ${traceback}`);
  }

  return {
    host: {
      call: (operation, self, args) => operate(operation, self, args),
      call_at: (operation, self, rest, x, y, z) => operate(operation, self, rest, { x, y, z }),
      constant(name) {
        const { type, value } = survey.constants[name] as Constant;
        return JSON.stringify(given.value(type, toScript(classes, type, value)));
      },
      pull: (id) => JSON.stringify(given.pull(id)),
      release(ids) {
        for (const id of JSON.parse(ids)) given.release(id);
      },
      keeps: (id) => entries.isUsed(id),
      log,
    },
    enter: (unit) => enterUnit(unit, report),
    endJob: (id) => void forget(id),
    takeNews() {
      const settled = given.takeSettled();
      return settled.length + unused.length === 0 ? '' : JSON.stringify([settled, unused.splice(0)]);
    },
    whereabouts: () => respell(current.entry?.what ?? 'the top level'),
  };
}

/**
 * The entry point of the bundle that is evaluated beside a Python run's interpreter. Each of Python's objects stands for
 * one of JavaScript's here, so the two languages have the same checks and the same behaviour.
 */
import type { Constant } from '../describe/module.ts';
import type { Node } from '../describe/types.ts';
import { FacadeClasses } from '../javascript/classes.ts';
import { toScript } from '../javascript/results.ts';
import { MODULES } from '../modules.ts';
import { connect, log } from '../run/link.ts';
import { current, enterUnit, entries } from '../run/units.ts';
import { surveyOf } from '../typings/survey.ts';
import { PYTHON } from './dialect.ts';
import type { PythonDoorway, PythonOptions, PythonSide } from './doorway.ts';
import { fromPython, parseArguments, type Referents } from './from-python.ts';
import { makeRespell } from './names.ts';
import { type Operation, operationsOf } from './operations.ts';
import { Given } from './to-python.ts';

/** The reply of a method that returns its own object. */
const SELF = '';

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

  function operate({ verb, owner, name, member }: Operation, selfId: number, text: string): string {
    const self = given.get(selfId) ?? classes.classOf(owner.name);
    const types: Node[] = member.kind === 'method' ? Object.values(member.params) : [member.type];
    const label = name === '' ? owner.name : `${owner.name}.${name}`;
    const args = parseArguments(text).map((arg, at) => fromPython(referents, label, types[at] as Node, arg));
    if (verb === 'create') return `${given.keep(new (classes.classOf(owner.name))(...args))}`;
    if (member.kind === 'method') {
      const result = Reflect.apply(Reflect.get(self, name), self, args);
      return result === self ? SELF : JSON.stringify(given.value(member.result, result));
    }
    if (verb === 'get') return JSON.stringify(given.value(member.type, Reflect.get(self, name)));
    Reflect.set(self, name, args[0]);
    return 'null';
  }

  function report(what: string, error: unknown): void {
    const traceback = error instanceof Raised ? error.traceback : `${error}`;
    if (traceback !== '') log('error', `Uncaught in ${respell(what)}: ${traceback}`);
  }

  return {
    host: {
      call(operation, self, args) {
        try {
          return operate(operations[operation] as Operation, self, args);
        } catch (error) {
          return JSON.stringify(given.error(error));
        }
      },
      constant(name) {
        const { type, value } = survey.constants[name] as Constant;
        return JSON.stringify(given.value(type, toScript(classes, type, value)));
      },
      pull: (id) => JSON.stringify(given.pull(id)),
      release: (id) => given.release(id),
      keeps: (id) => entries.isUsed(id),
      log,
    },
    enter: (unit) => enterUnit(unit, report),
    takeNews() {
      const settled = given.takeSettled();
      return settled.length + unused.length === 0 ? '' : JSON.stringify([settled, unused.splice(0)]);
    },
    whereabouts: () => respell(current.entry?.what ?? 'the top level'),
  };
}

import { compileChecks, events } from '@yeow/catalogue';
import { expect } from 'vitest';
import { settle } from '../../../game/src/game.testkit.ts';
import { caller, type Scene, startScene } from './scene.testkit.ts';
import { faultsInFields } from './shape.testkit.ts';

/** The scene, with what `prepare` gave. Alex and Sam have joined. */
type Props = Scene & Record<string, any>;

export interface EventCase {
  /** Nobody listens yet. */
  prepare?(scene: Props): unknown;
  /** Raises the event, by a client's packets, ticks or a task. Two ticks pass afterwards. */
  play(scene: Props): unknown;
  /** Some of the fields of one event that was raised. */
  fields(scene: Props): object;
  /** Looks at what has come of it, and is given the result of `play` too. */
  outcome(scene: Props, played): unknown;
  allowed: unknown;
  cancelled?: unknown;
  /** A mod that `cancels` means something only beside a cancel. */
  mods?: Record<string, { to: unknown; gives: unknown; cancels?: boolean }>;
}

export type EventCases = Record<string, EventCase | EventCase[]>;

/** Plays a case with one answer to every such event. A plugin's answer is `parked`, and a script's is not. */
async function playWith(type, one: EventCase, answer, { isParked = true, start = startScene }) {
  const { fields: declared, cancellable, mods: declaredMods } = events[type];
  const { problems, ...verdict } = compileChecks().answer(type, structuredClone(answer));
  const faults = [...problems];
  let isInTask = false;
  const scene = await start((_, run) => {
    isInTask = true;
    try {
      return run();
    } finally {
      isInTask = false;
    }
  });
  const set = { ...scene };
  Object.assign(set, await one.prepare?.(set));

  const heard = [];
  const isWaitedFor = cancellable || Object.keys(declaredMods).length > 0;
  const listening = scene.game.host.listen(type, {
    judge(fields, _, cause) {
      heard.push(structuredClone(fields));
      faults.push(...faultsInFields(declared, fields, type));
      // A plugin that is blocked in that task would otherwise be waited for until the timeout.
      if (isInTask && isWaitedFor && cause !== caller) faults.push('The task that raised it is not its cause');
      return isParked && isWaitedFor ? settle().then(() => verdict) : verdict;
    },
    observe: () => undefined,
  });
  const played = await one.play(set);
  await scene.tick(2);
  listening[Symbol.dispose]();

  if (heard.length === 0) throw new Error(`The case of ${type} does not raise it`);
  if (faults.length > 0) throw new Error(faults.slice(0, 5).join('; '));
  expect(heard).toContainEqual(expect.objectContaining(one.fields(set)));
  return one.outcome(set, played);
}

function requireCoverage(type, all: EventCase[]) {
  const { cancellable, mods } = events[type];
  if (all.length === 0) throw new Error(`${type} has no case`);
  if (all.some((one) => 'cancelled' in one !== cancellable)) {
    throw new Error(`A case of ${type} ${cancellable ? 'lacks' : 'cannot have'} the outcome of a cancel`);
  }
  const untried = Object.keys(mods).find((name) => !all.some((one) => one.mods?.[name]));
  if (untried) throw new Error(`${type} has no case for the mod "${untried}"`);
}

/** Throws unless play raises the event, and a cancel and each mod give an outcome that differs, as its cases say. */
export async function holdEvent(type, cases: EventCases, start = startScene) {
  const all = [cases[type] ?? []].flat();
  requireCoverage(type, all);
  for (const one of all) {
    const differs = async (answer, expected, without, isParked = true) => {
      const what = `${type}, answered ${JSON.stringify(answer).slice(0, 80)}${isParked ? '' : ' at once'}`;
      const outcome = await playWith(type, one, answer, { isParked, start });
      expect(outcome, `${what}, is as if it were not`).not.toEqual(without);
      expect(outcome, what).toEqual(expected);
    };
    expect(await playWith(type, one, {}, { start }), `${type}, allowed`).toEqual(one.allowed);
    if ('cancelled' in one) {
      for (const isParked of [true, false]) await differs({ cancelled: true }, one.cancelled, one.allowed, isParked);
    }
    for (const [name, { to, gives, cancels = false }] of Object.entries(one.mods ?? {})) {
      await differs({ [name]: to, cancelled: cancels }, gives, cancels ? one.cancelled : one.allowed);
    }
  }
}

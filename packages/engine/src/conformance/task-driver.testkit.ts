import { tasks } from '@yeow/catalogue';
import { expect } from 'vitest';
import { startRelay } from './relay.testkit.ts';
import { type Scene, startScene, type Tap } from './scene.testkit.ts';
import { faultsIn } from './shape.testkit.ts';

/** A key is the name of a task, or of several with spaces between. Each is held to the case on its own. */
export type TaskCases<Setting = Scene> = Record<string, (scene: Setting) => unknown>;

/** What only answers. Any other task has to show an effect, whatever it answers. */
const READS = /\.(get|is|has|can|snap|query|list|keys|describe|raycast|read|teamGet)/;

const assertions = () => expect.getState().assertionCalls;
const andThen = (result, next) => (result instanceof Promise ? result.then(next) : next(result));
const start = (type, tap: Tap) => (tasks[type].servedBy === 'runtime' ? startRelay(tap) : startScene(tap));

/** Another value, which differs in every part. */
function distorted(value) {
  if (Array.isArray(value)) return value.length > 0 ? value.map(distorted) : ['stray'];
  if (typeof value === 'number') return value + 1;
  if (typeof value === 'boolean') return !value;
  if (value === null || typeof value === 'string') return `not ${value}`;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, distorted(member)]));
}

/** Plays a case as it is written. Gives each task's results in order, and the tasks that an assertion followed. */
async function playFairly(type, play) {
  const sent = [];
  const faults = [];
  const scene = await start(type, (name, run) =>
    andThen(run(), (result) => {
      faults.push(...faultsIn(tasks[name].result, result, name));
      sent.push({ name, result, assertionsBefore: assertions() });
      return result;
    }),
  );
  await play(scene);
  const followed = sent.filter(({ assertionsBefore }) => assertionsBefore < assertions()).map(({ name }) => name);
  if (faults.length > 0) throw new Error(`A result is not as declared: ${faults.slice(0, 5).join('; ')}`);
  return { sent, followed };
}

/** A read gives wrong answers. Any other task does nothing, while it and a setter's getter answer as if it had. */
function sabotage(type, sent): Tap {
  if (READS.test(type)) return (name, run) => (name === type ? andThen(run(), distorted) : run());
  const liars = [type, ...['.get', '.is', '.has'].map((verb) => type.replace('.set', verb))];
  const lies = Object.groupBy(sent, ({ name }) => name);
  return (name, run) => (liars.includes(name) ? lies[name].shift().result : run());
}

const fairPlays = new WeakMap();

/** Throws unless there is a case for the task, which passes, and which fails once the task is broken. */
export async function holdTask(type, cases: TaskCases<any>) {
  const play = Object.entries(cases).find(([names]) => names.split(' ').includes(type))?.[1];
  if (!play) throw new Error(`${type} has no case`);
  const { sent, followed } = await fairPlays.set(play, fairPlays.get(play) ?? playFairly(type, play)).get(play);
  if (!sent.some(({ name }) => name === type)) throw new Error(`The case of ${type} does not send it`);
  if (!followed.includes(type)) throw new Error(`The case of ${type} asserts nothing after sending it`);

  const scene = await start(type, sabotage(type, sent));
  try {
    await play(scene);
  } catch {
    return;
  }
  const fault = READS.test(type) ? 'gives a wrong answer' : 'has no effect';
  throw new Error(`The case of ${type} still passes when the task ${fault}`);
}

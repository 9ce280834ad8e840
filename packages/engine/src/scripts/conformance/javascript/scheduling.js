import { act, on, say, scriptEvents, stamp } from './harness.js';

export async function phaseOrder() {
  function* job() {
    stamp('job step 1');
    yield;
    stamp('job step 2');
  }
  async function continuation(label) {
    await system.waitTicks(0);
    stamp(label);
  }
  on(world.afterEvents.chatSend, () => stamp('event'));
  // A before handler is outside the phase, so all four kinds are ready when that opens.
  on(world.beforeEvents.chatSend, () => {
    system.run(async () => {
      stamp('task 1');
      await continuation('continuation of task 1');
    });
    system.run(() => stamp('task 2'));
    system.runJob(job());
    return continuation('continuation');
  });
  await act();
}

export async function delays() {
  system.runTimeout(() => stamp('timeout 2, first'), 2);
  system.runTimeout(() => stamp('timeout 1'), 1);
  system.runTimeout(() => stamp('timeout 2, second'), 2);
  system.run(() => {
    stamp('run');
    system.run(() => stamp('run from a task'));
    system.runTimeout(() => stamp('timeout 0 from a task'), 0);
  });
  await system.waitTicks(2);
  stamp('waited 2');
  await system.waitTicks(1);
}

export async function intervals() {
  let calls = 0;
  const slow = system.runInterval(() => stamp('every 2'), 2);
  const quick = system.runInterval(() => {
    if (++calls === 3) system.clearRun(quick);
    stamp('every tick');
  });
  await system.waitTicks(6);
  system.clearRun(slow);
  await system.waitTicks(3);
}

export async function clearingTasks() {
  system.run(() => {
    system.clearRun(queued);
    stamp('first');
  });
  const queued = system.run(() => stamp('queued'));
  system.run(() => stamp('third'));
  const later = system.runTimeout(() => stamp('later'), 1);
  system.clearRun(later);
  system.clearRun(later);
  await system.waitTicks(2);
}

export async function clearingJobs() {
  const ids = {};
  function* job(name, victim) {
    for (let step = 0; step < 5; step++) {
      if (victim && step === 1) system.clearJob(ids[victim]);
      say(name, step);
      yield;
    }
  }
  ids.self = system.runJob(job('self', 'self'));
  ids.killer = system.runJob(job('killer', 'victim'));
  ids.victim = system.runJob(job('victim'));
  system.clearJob(system.runJob(job('unstarted')));
  await system.waitTicks(1);
}

export async function detachedWork() {
  const interval = system.runInterval(async () => {
    stamp('began');
    await system.waitTicks(3);
    stamp('went on');
  }, 1);
  await system.waitTicks(3);
  system.clearRun(interval);
  stamp('cleared');
  await system.waitTicks(4);
}

export async function gathering() {
  async function after(ticks) {
    await system.waitTicks(ticks);
    stamp(`waited ${ticks}`);
    return ticks;
  }
  async function failing() {
    await system.waitTicks(1);
    throw new TypeError('gathered');
  }
  say('results', await Promise.all([after(3), after(1), after(2)]));
  stamp('all');
  try {
    await Promise.all([after(2), failing()]);
  } catch (error) {
    stamp(error.name);
  }
  await system.waitTicks(2);
}

export async function asyncHandlers() {
  async function slow({ message }) {
    stamp(`began ${message}`);
    await system.waitTicks(1);
    stamp(`ended ${message}`);
  }
  on(scriptEvents, slow, { namespaces: ['async'] });
  on(scriptEvents, ({ message }) => stamp(`plain ${message}`), { namespaces: ['async'] });
  for (const message of ['a', 'b']) system.sendScriptEvent('async:go', message);
  await system.waitTicks(1);
  scriptEvents.unsubscribe(slow);
  stamp('unsubscribed');
  await system.waitTicks(2);
}

import {
  ActionFormData,
  ArgumentOutOfBoundsError,
  InvalidArgumentError,
  InvalidStateError,
  ItemStack,
  ScriptError,
} from '@yeow/script-api';
import { act, at, failure, on, overworld, playerNamed, say, scriptEvents } from './harness.js';

const FAMILIES = [ScriptError, InvalidArgumentError, ArgumentOutOfBoundsError, InvalidStateError];

function boom(where) {
  throw new TypeError(`boom in ${where}`);
}

export function errorHierarchy() {
  const calls = [
    () => system.runTimeout(() => {}, -1),
    () => overworld.getBlock(at(0, 320, 0)),
    () => overworld.getBlock(at(-5000, 0, 0)),
    () => new ItemStack('bow').getComponent('enchantable').addEnchantment({ type: 'power', level: 9 }),
    () => playerNamed('Sam').getComponent('inventory').container.getSlot(20).amount,
    () => overworld.runCommand('nonsense'),
    () => playerNamed('Sam').camera,
    () => system.run('x'),
  ];
  for (const call of calls) {
    try {
      call();
    } catch (error) {
      say(error.constructor.name, ...FAMILIES.filter((family) => error instanceof family).map(({ name }) => name));
    }
  }
}

export async function slotLimit() {
  const ids = [];
  const refusal = failure(() => {
    for (let count = 0; count < 1000; count++) ids.push(system.runTimeout(() => say('ran'), 1000));
  });
  say('full', ids.length, refusal);
  say(
    'others',
    failure(() => system.waitTicks(1)),
    failure(() => system.runJob((function* () {})())),
  );
  await act();
  for (const id of ids) system.clearRun(id);
  await system.waitTicks(1);
  await act();
}

export async function diagnostics() {
  function* idle() {
    yield;
  }
  const interval = system.runInterval(() => {}, 1000);
  const waiting = system.waitTicks(10);
  system.runJob(idle());
  on(world.afterEvents.chatSend, () => {});
  await act();
  system.clearRun(interval);
  await waiting;
}

export async function throwingCallbacks() {
  function* job() {
    yield;
    boom('a job');
  }
  let calls = 0;
  system.runJob(job());
  system.run(() => boom('a task'));
  system.run(() => say('next task'));
  const interval = system.runInterval(() => (++calls === 1 ? boom('an interval') : say('next point')), 1);
  on(scriptEvents, () => boom('a handler'), { namespaces: ['throw'] });
  on(scriptEvents, () => say('next handler'), { namespaces: ['throw'] });
  system.sendScriptEvent('throw:now');
  await system.waitTicks(3);
  system.clearRun(interval);
  await act();
}

export async function throwingBeforeHandler() {
  on(world.beforeEvents.chatSend, (event) => {
    event.cancel = true;
    boom('a before handler');
  });
  on(world.beforeEvents.chatSend, ({ cancel }) => say('next handler', cancel));
  await act();
}

export async function unloading() {
  async function outstanding(label, result) {
    try {
      await result;
      say(label, 'resolved');
    } catch (error) {
      say(label, error.constructor.name, error instanceof ScriptError);
    }
  }
  async function forever() {
    for (;;) await system.waitTicks(1e6);
  }
  on(system.beforeEvents.scriptUnload, () => {
    overworld.setBlockType(at(7, -60, 7), 'stone');
    say(
      'unload 1',
      failure(() => system.run(() => say('scheduled'))),
    );
  });
  on(system.beforeEvents.scriptUnload, () => say('unload 2'));
  system.run(() => outstanding('wait', system.waitTicks(1e6)));
  system.run(() => outstanding('form', new ActionFormData().button('Yes').show(playerNamed('Alex'))));
  system.run(forever);
  await act();
}

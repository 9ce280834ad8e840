import { ManualClock } from '@yeow/scheduler';
import { describe, expect, test } from 'vitest';
import { TIMED_OUT } from '../within.ts';
import { withinBarringPauses } from './pauses.ts';
import { watchThread } from './watch-thread.ts';
import { Watchdog } from './watchdog.ts';

/** A thread whose doings the test sets, under the real watches on a fake clock. */
function watched(settings = {}) {
  const clock = new ManualClock();
  const log = [];
  const thread = {
    isBusy: false,
    activeMs: 0,
    wait: 0,
    liveMb: 10,
    garbageMb: 0,
    freshGarbageMb: 0,
    weighings: 0,
    isAtBreakpoint: false,
    phase: 'running',
    pings: 0,
  };
  const onLoop = [];
  const later = (action) => new Promise((resolve) => onLoop.push(() => resolve(action())));
  const note = (what) => log.push(`${(clock.now() / 1000).toFixed()} s: ${what}`);
  const watch = watchThread(
    {
      control: {
        ping: () => later(() => thread.pings++),
        collect: () => later(() => (thread.garbageMb = thread.freshGarbageMb)),
        weigh: () => later(() => thread.weighings++).then(() => thread.liveMb),
      },
      vitals: {
        activeMs: () => thread.activeMs,
        currentWait: () => thread.wait,
        usedMb: async () => thread.liveMb + thread.garbageMb,
        inspect: async () => ({ stack: 'at f', isAtBreakpoint: thread.isAtBreakpoint }),
      },
    },
    {
      phase: () => thread.phase,
      setUnresponsive: (is) => note(is ? 'unresponsive' : 'recovered'),
      notePause: (pause) => (thread.pause = pause),
      warn() {},
      kill(cause) {
        note(cause);
        watch[Symbol.dispose]();
      },
    },
    {
      clock,
      watchdog: new Watchdog(clock),
      settings: { hangTimeoutMs: 10_000, pluginMemoryMb: 256, syncTimeoutMs: 10_000, ...settings },
    },
  );
  async function pass(seconds, each = () => {}) {
    for (let step = 0; step < seconds * 20; step++) {
      each(step);
      if (thread.isBusy) thread.activeMs += 50;
      else for (const run of onLoop.splice(0)) run();
      clock.advance(50);
      await new Promise(setImmediate);
    }
  }
  return { clock, thread, log, pass };
}

describe('hangs', () => {
  test('a stuck thread is unresponsive after 3 s, and stopped with its stack after the timeout', async () => {
    const { thread, log, pass } = watched();
    thread.isBusy = true;
    await pass(12);
    expect(log).toEqual(['3 s: unresponsive', expect.stringMatching(/^10 s: it hung for 10 s .*\nat f$/)]);
  });

  test('a timeout under 3 s holds too', async () => {
    const { thread, log, pass } = watched({ hangTimeoutMs: 1000 });
    thread.isBusy = true;
    await pass(4);
    expect(log).toEqual([expect.stringMatching(/^1 s: it hung/)]);
  });

  test('a thread that takes breaks is slow and not stuck, and one that comes back is forgiven', async () => {
    const { thread, log, pass } = watched();
    await pass(30, (step) => (thread.isBusy = step % 50 !== 49));
    expect(log).toEqual([]);
    await pass(16, (step) => (thread.isBusy = step % 160 !== 159));
    await pass(1);
    expect(log.map((line) => line.split(': ')[1])).toEqual(['unresponsive', 'recovered', 'unresponsive', 'recovered']);
  });

  test('an idle thread is left asleep', async () => {
    const { thread, pass } = watched();
    await pass(10);
    expect(thread.pings).toBe(0);
  });

  test('one long wait for the server is no hang, but a loop of short ones is', async () => {
    const { thread, log, pass } = watched();
    Object.assign(thread, { isBusy: true, wait: 1 });
    await pass(20);
    expect(log).toEqual([]);
    await pass(11, () => thread.wait++);
    expect(log.at(-1)).toContain('it hung');
  });

  test('a wait that never ends is a hang after all', async () => {
    const { thread, log, pass } = watched();
    Object.assign(thread, { isBusy: true, wait: 1 });
    await pass(75);
    expect(log).toEqual(['63 s: unresponsive', expect.stringMatching(/^70 s: it hung/)]);
  });

  test('neither a paused process nor a breakpoint is a hang', async () => {
    const { clock, thread, log, pass } = watched();
    thread.isBusy = true;
    await pass(1);
    clock.spend(60_000);
    await pass(1);
    thread.isAtBreakpoint = true;
    await pass(30);
    expect(log).toEqual([]);
  });

  test('a breakpoint suspends the time limit of what the thread was asked before it, and of nothing later', async () => {
    const { clock, thread, pass } = watched();
    const timedOut = [];
    const ask = async (name) => {
      const outcome = await withinBarringPauses(clock, 5000, new Promise(() => {}), () => [thread.pause]);
      if (outcome === TIMED_OUT) timedOut.push(name);
    };
    void ask('before');
    thread.isBusy = thread.isAtBreakpoint = true;
    await pass(1);
    void ask('later');
    await pass(60);
    expect(timedOut).toEqual(['later']);
    thread.isBusy = thread.isAtBreakpoint = false;
    await pass(10);
    expect(timedOut).toEqual(['later', 'before']);
  });
});

describe('memory', () => {
  test('garbage does not count', async () => {
    const { thread, log, pass } = watched();
    Object.assign(thread, { liveMb: 250, garbageMb: 300 });
    await pass(5);
    expect([log, thread.garbageMb, thread.weighings]).toEqual([[], 0, 0]);
  });

  test('nor does garbage that is made during each collection', async () => {
    const { thread, log, pass } = watched();
    Object.assign(thread, { liveMb: 180, garbageMb: 180, freshGarbageMb: 180 });
    await pass(5);
    expect([log, thread.weighings]).toEqual([[], 1]);
  });

  test('what outlives a collection does, even in an idle thread', async () => {
    const { thread, log, pass } = watched();
    Object.assign(thread, { liveMb: 260, garbageMb: 100 });
    await pass(5);
    expect(log).toEqual(['3 s: it ran out of memory, with 260 MB where plugin-memory-mb allows 256.']);
  });

  test('a thread that never gets to a collection is stopped at the ceiling', async () => {
    const { thread, log, pass } = watched();
    thread.isBusy = true;
    await pass(2, () => (thread.liveMb += 50));
    expect(log).toEqual([expect.stringContaining('with 710 MB')]);
  });
});

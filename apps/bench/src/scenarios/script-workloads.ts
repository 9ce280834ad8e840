/** Twenty scripts that each ask for 3.5 ms a tick: together, twice the largest budget. */

export const SCRIPTS = 20;
export const CLIENTS = 10;

/**
 * Computes, rather than watches a clock, so a callback that loses its core takes longer, as real work would. Each call
 * is short, so that V8 optimises it once, and alike for every script.
 */
function churn(seed: number): number {
  let state = seed;
  for (let round = 0; round < 500; round++) state = (state * 31 + round) & 0xff_ffff;
  return state;
}

/** The machine's speed at its best. */
function churnsPerMs(): number {
  const calls = 2000;
  let state = 1;
  const trial = (): number => {
    const startMs = performance.now();
    for (let call = 0; call < calls; call++) state = churn(state);
    return calls / (performance.now() - startMs);
  };
  return Math.max(...Array.from({ length: 100 }, trial));
}

/** `work(what, ms)` makes a callback. At its unload, a script tells the longest gap in any kind of its work. */
const prelude = (perMs: number): string => `
${churn}
let state = 0;
for (let call = 0; call < 5000; call++) state = churn(state);
let doneMs = 0;
const lastTicks = new Map();
let longestGap = 0;
const note = (what) => {
  const tick = system.currentTick;
  longestGap = Math.max(longestGap, tick - lastTicks.get(what));
  lastTicks.set(what, tick);
};
const work = (what, ms) => {
  if (!lastTicks.has(what)) lastTicks.set(what, system.currentTick);
  return () => {
    for (let left = Math.round(ms * ${perMs}); left > 0; left--) state = churn(state);
    doneMs += ms;
    note(what);
  };
};
system.beforeEvents.scriptUnload.subscribe(() => {
  for (const what of lastTicks.keys()) note(what);
  system.sendScriptEvent('bench:progress', JSON.stringify({ longestGap, doneMs }));
});`;

const KINDS = [
  // Many small intervals.
  `for (let n = 0; n < 50; n++) system.runInterval(work('tiny', 0.01));
   for (let n = 0; n < 10; n++) system.runInterval(work('small', 0.1));
   system.runInterval(work('medium', 2));`,
  // A long callback now and then.
  `system.runInterval(work('long', 15), 5);
   system.runInterval(work('small', 0.5));`,
  // A job of 70 ms every second, unless four are still going.
  `const steps = [0.05, 0.2, 0.75, 2.5].map((ms) => work('step', ms));
   let jobs = 0;
   function* job() {
     for (let round = 0; round < 20; round++) for (const step of steps) yield step();
     jobs--;
   }
   system.runInterval(() => jobs < 4 && ++jobs && system.runJob(job()), 20);`,
  // Each client moves once a tick.
  `world.afterEvents.playerMove.subscribe(work('move', ${1.5 / CLIENTS}));
   const chore = work('chore', 8);
   (async () => { for (;;) chore(await system.waitTicks(4)); })();`,
];

export interface Progress {
  /** In ticks. */
  readonly longestGap: number;
  readonly doneMs: number;
}

export function overloadingScripts(): Record<string, string> {
  const start = prelude(churnsPerMs());
  return Object.fromEntries(
    Array.from({ length: SCRIPTS }, (_, index) => [`load${index}`, start + KINDS[index % KINDS.length]]),
  );
}

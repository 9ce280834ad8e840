import { ManualClock } from '../manual-clock.ts';
import { ScriptScheduler } from './scheduler.ts';
import { DEFAULT_SCRIPT_SETTINGS } from './settings.ts';
import { Strikes } from './strikes.ts';

/**
 * A scheduler on a fake clock, with scripts that log the names of their units as they start. A unit's `does` may
 * return its outcome. With `maxUnits: 1`, guests take one unit a turn.
 */
export function scriptsWithFakeClock(settings = {}, { recorder, maxUnits = Infinity, turnCostMs = 0 } = {}) {
  const clock = new ManualClock();
  const scheduler = new ScriptScheduler(clock, { ...DEFAULT_SCRIPT_SETTINGS, ...settings }, recorder);
  const log = [];
  const turns = [];
  const warnings = [];
  const keys = new Map();
  const keyOf = (name) => keys.get(name) ?? keys.set(name, keys.size + 1).get(name);

  function script(scriptId = 'a', strikes = new Strikes()) {
    const code = new Map();
    function enter(unit) {
      const { name, costMs = 0, does } = code.get(unit.id);
      const detail = unit.failure ? `!${unit.failure}` : unit.payload && `:${unit.payload}`;
      log.push(name + (detail ?? ''));
      clock.spend(typeof costMs === 'function' ? costMs() : costMs);
      const outcome = does?.(unit);
      return typeof outcome === 'string' ? outcome : 'returned';
    }
    function take(turn) {
      clock.spend(turnCostMs);
      turns.push(0);
      for (const [index, unit] of turn.units.entries()) {
        if (index > 0 && (index >= maxUnits || turn.isCut || clock.now() > turn.startByMs[index])) return;
        const startedAtMs = clock.now();
        const outcome = enter(unit);
        turns[turns.length - 1]++;
        turn.finish(startedAtMs, clock.now(), outcome);
        if (outcome === 'interrupted' || outcome === 'lost' || (unit.kind === 'job' && outcome !== 'yielded')) return;
      }
    }
    const guest = {
      take,
      quarantined: () => log.push(`${scriptId} quarantined`),
      warn: (message) => warnings.push(`${scriptId}: ${message}`),
    };
    const run = scheduler.open(scriptId, guest, strikes);
    const define = (id, name, options) => {
      code.set(id, { name, ...options });
      return id;
    };
    return {
      port: run,
      guest,
      load: (name, options) => {
        define(0, name, options);
        return run.load();
      },
      run: (name, options) => define(run.run(keyOf(name)), name, options),
      timeout: (name, ticks, options) => define(run.runTimeout(keyOf(name), ticks), name, options),
      interval: (name, ticks, options) => define(run.runInterval(keyOf(name), ticks), name, options),
      job(name, steps, { costMs, does } = {}) {
        let left = steps;
        const step = (unit) => {
          const outcome = does?.(unit);
          return typeof outcome === 'string' ? outcome : --left > 0 ? 'yielded' : 'returned';
        };
        return define(run.runJob(), name, { costMs, does: step });
      },
      wait: (name, ticks, options) => define(run.waitTicks(ticks), name, options),
      expect: (name, options) => define(run.expect(), name, options),
      on: (type, name, options) => define(run.subscribe(type, options?.accepts), name, options),
      before: (name, options) => define(run.subscribeBefore(), name, options),
      onUnload: (name, options) => define(run.subscribeUnload(), name, options),
      /** Its part of the diagnostics. */
      stats: () => scheduler.diagnose(scriptId).runs.find((each) => each.run === run.number),
    };
  }

  /** Runs a tick whose game and pump take `elapsedMs`, and returns what was logged since the last one. */
  function tick(elapsedMs = 0, { lateMs = 0, flushMs = 0 } = {}) {
    clock.advance(Math.max(0, 50 * scheduler.currentTick - clock.now()));
    scheduler.beginTick(lateMs);
    clock.spend(elapsedMs);
    scheduler.phase();
    clock.spend(flushMs);
    scheduler.endTick();
    return log.splice(0).join(' ');
  }

  const ticks = (count, elapsedMs) => Array.from({ length: count }, () => tick(elapsedMs));
  const publish = (type, payload = '', facts = {}) => scheduler.publish(type, facts, () => String(payload));
  return { scheduler, clock, script, tick, ticks, publish, log, turns, warnings };
}

export function times(count, action) {
  return Array.from({ length: count }, (_, index) => action(index));
}

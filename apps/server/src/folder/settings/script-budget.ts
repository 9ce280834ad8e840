import { DEFAULT_SCRIPT_SETTINGS, type ScriptSettings } from '@yeow/engine';
import type { Declaration } from './declarations.ts';
import { decimal, flag, whole, type YamlKind } from './kinds.ts';

export const SCRIPT_BUDGET_PREFIX = 'serverThreadBudget.';

type Name = keyof ScriptSettings;
type Values = { [N in Name as `${typeof SCRIPT_BUDGET_PREFIX}${N}`]: ScriptSettings[N] };

const millis = decimal(0.1, 1000);
const count = whole(1, 1_000_000);

/** The defaults are the scheduler's own. */
const entries: { [N in Name]: [YamlKind<ScriptSettings[N]>, meaning: string] } = {
  targetTickMillis: [millis, "The length of tick that scripts' budget aims to stay within."],
  minScriptBudgetMillis: [millis, 'The least time that scripts get in a tick, short of an emergency.'],
  maxScriptBudgetMillis: [millis, 'The most time that scripts get in a tick.'],
  fixedReserveMillis: [decimal(0, 1000), 'Time kept for what follows the script phase.'],
  gameHeadroomMultiplier: [decimal(1, 10), 'The game is allowed this many times its recent median time.'],
  historyWindowTicks: [whole(1, 1200), 'How many ticks that median is taken over.'],
  emergencyPreFinalCutoffMillis: [millis, 'A tick that takes this long to reach the phase starts no callback.'],
  lifecycleReserveMillis: [millis, "Time for scripts' loads and unloads in each tick, even in an emergency."],
  overdueAfterTicks: [whole(1, 72_000), 'Work that has waited this long is served first.'],
  maxOverdueEntriesPerKindPerTick: [count, 'How many overdue units of each kind are served first in a tick.'],
  maxOrdinaryQueue: [count, 'Slots for the timers, jobs and awaited results of all scripts.'],
  maxOrdinaryQueuePerScript: [whole(2, 1_000_000), 'Slots for those of one script.'],
  maxLifecycleQueue: [count, 'Loads and unloads that may wait. Further loads are refused.'],
  maxLifecycleEntriesPerTick: [count, 'Units of loads and unloads in a tick.'],
  maxAfterEventOccurrences: [count, 'After events that may wait for all scripts.'],
  maxAfterEventOccurrencesPerScript: [count, 'After events that may wait for one script. It loses further ones.'],
  maxGuestEntriesPerTick: [count, 'Callbacks, job steps and continuations in a tick.'],
  watchdogMillis: [whole(10, 60_000), "How long a script's callback may run before it is interrupted."],
  maxBudgetPerScriptMillis: [millis, 'The most time that one script gets in a tick.'],
  maxBeforeMillisPerTick: [millis, 'Time for before handlers in a tick. Further actions wait for the next.'],
  predictDurations: [flag, 'Holds back a callback whose recent calls would not fit in what is left of the budget.'],
};

const names = Object.keys(entries) as Name[];

export const scriptBudgetSettings = Object.fromEntries(
  names.map((name) => {
    const [kind, meaning] = entries[name];
    return [SCRIPT_BUDGET_PREFIX + name, { kind, default: DEFAULT_SCRIPT_SETTINGS[name], meaning }];
  }),
) as { [Key in keyof Values]: Declaration<Values[Key], YamlKind<Values[Key]>> };

export function scriptBudget(settings: Values): ScriptSettings {
  return Object.fromEntries(names.map((name) => [name, settings[`${SCRIPT_BUDGET_PREFIX}${name}`]])) as ScriptSettings;
}

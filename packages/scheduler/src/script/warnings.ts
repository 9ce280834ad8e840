import { MAX_GATED_ACTIONS, MAX_GATED_TICKS } from './gate.ts';
import type { ScriptSettings } from './settings.ts';

const COUNTED = '/qs diagnostics threading counts them.';

/** What an operator is told of a run, the first time that it happens. */
export const WARNINGS = {
  eventOverflow: (settings) =>
    `Its after events come faster than it handles them, so some are dropped (at most ` +
    `${settings.maxAfterEventOccurrencesPerScript} wait for a script, and ${settings.maxAfterEventOccurrences} in ` +
    `all). ${COUNTED}`,
  noSlotForPoint: (settings) =>
    `Calls of its intervals are skipped because every slot is taken (${settings.maxOrdinaryQueuePerScript} for a ` +
    `script, and ${settings.maxOrdinaryQueue} in all). ${COUNTED}`,
  gateRefusal: (settings) =>
    `Its before handlers are too slow for their ${settings.maxBeforeMillisPerTick} ms a tick, so actions are refused ` +
    `once ${MAX_GATED_ACTIONS} wait or one has waited ${MAX_GATED_TICKS} ticks. ${COUNTED}`,
  unloadSkipped: () => 'Its unload was interrupted three times, so the rest of it was skipped.',
} satisfies Record<string, (settings: ScriptSettings) => string>;

export type Warning = keyof typeof WARNINGS;

import type { ToHost, ToPlugin } from '@yeow/frames';

export const LOCKSTEP_ENTRY = new URL('worker.ts', import.meta.url);

/** What a thread in lock-step is told. `control` is comlink's message. */
export type Order = ['link', ToPlugin] | ['control', unknown] | ['ring', alarm: number];

/** What it says. Its alarms are set on the main thread's clock. */
export type Word =
  ['link', ToHost] | ['control', unknown] | ['set', alarm: number, delayMs: number] | ['clear', alarm: number];

/** Sent when the thread has nothing left to do, or is blocked on a task. */
export interface Report {
  /** How many lists of orders it has had so far. */
  readonly rounds: number;
  readonly words: readonly Word[];
}

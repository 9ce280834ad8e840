import type { AdmissionRecord, PhaseRecord, UnitRecord } from '@yeow/scheduler';

const FORMAT_VERSION = 1;
const PID = 1;
/** Slices of one track must nest, so the ticks have one and each run has another. */
const TICK_TRACK = 1;

/** One event of the Trace Event Format. Times are in microseconds. */
export interface TraceEvent {
  readonly name: string;
  readonly ph: 'X' | 'C' | 'i' | 'M';
  readonly pid: number;
  readonly tid: number;
  readonly cat?: string;
  readonly ts?: number;
  readonly dur?: number;
  readonly args: object;
}

export function headerEvents(): TraceEvent[] {
  const onTicks = { ph: 'M', pid: PID, tid: TICK_TRACK } as const;
  return [
    { name: 'process_name', ...onTicks, args: { name: 'Yeow scripts', version: FORMAT_VERSION } },
    { name: 'thread_name', ...onTicks, args: { name: 'Ticks' } },
  ];
}

export function trackEvent({ scriptId, run }: UnitRecord): TraceEvent {
  return { name: 'thread_name', ph: 'M', pid: PID, tid: TICK_TRACK + run, args: { name: `${scriptId} #${run}` } };
}

export function unitEvent({ kind, startedAtMs, endedAtMs, ...args }: UnitRecord): TraceEvent {
  return slice(kind, 'unit', TICK_TRACK + args.run, startedAtMs, endedAtMs, args);
}

export function phaseEvents({ tickStartedAtMs, startedAtMs, endedAtMs, ...args }: PhaseRecord): TraceEvent[] {
  return [
    slice('game and pump', 'tick', TICK_TRACK, tickStartedAtMs, startedAtMs, { tick: args.tick }),
    slice('script phase', 'phase', TICK_TRACK, startedAtMs, endedAtMs, args),
  ];
}

export function admissionEvents({ atMs, ...args }: AdmissionRecord): TraceEvent[] {
  const { slots, lifecycle, eventOccurrences, gatedActions } = args;
  const at = { cat: 'admission', pid: PID, tid: TICK_TRACK, ts: nanos(atMs) / 1000 };
  return [
    { name: 'admission', ph: 'i', ...at, args },
    { name: 'waiting', ph: 'C', ...at, args: { slots, lifecycle, eventOccurrences, gatedActions } },
  ];
}

export function gapEvent(atMs: number, droppedTicks: number): TraceEvent {
  const ts = nanos(atMs) / 1000;
  return { name: 'gap', cat: 'gap', ph: 'i', pid: PID, tid: TICK_TRACK, ts, args: { droppedTicks } };
}

function slice(name: string, cat: string, tid: number, fromMs: number, toMs: number, args: object): TraceEvent {
  return {
    name,
    cat,
    ph: 'X',
    pid: PID,
    tid,
    ts: nanos(fromMs) / 1000,
    dur: (nanos(toMs) - nanos(fromMs)) / 1000,
    args,
  };
}

function nanos(ms: number): number {
  return Math.round(ms * 1e6);
}

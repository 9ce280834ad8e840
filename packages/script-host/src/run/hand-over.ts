import type { Clock, Turn } from '@yeow/scheduler';
import { Baton, MAX_MESSAGE_BYTES, Message } from '../link/baton.ts';
import { type Cargo, refusal } from '../link/protocol.ts';
import { MAX_UNITS, type Slate } from '../link/slate.ts';

/** Units are added to a turn until their payloads are this long, so that one that is cut short has wasted little. */
const ENOUGH_CARGO = 32_768;

/** Time is counted in steps of at most this, so that a process that was paused does not take its scripts for lost. */
const STEP_MS = 50;

const TOO_LARGE = refusal('RejectedExecutionException', `The result is over ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`);

export interface Link {
  readonly baton: Baton;
  readonly slate: Slate;
  readonly clock: Pick<Clock, 'now'>;
  /** If not, a unit takes no time on the clock, and is never too late to start. */
  readonly isTimed: boolean;
  /** How long one unit may take, its requests included, before the worker is given up. */
  readonly patienceMs: number;
  /** From the JSON of a request to that of its reply. It must not throw. */
  serve(request: string): string;
}

/** A worker that is `gone` has said so, and one that is `stuck` is still running something that it could not stop. */
export type Parting = 'done' | 'gone' | 'stuck' | 'tooLarge';

/** Gives a worker a turn, and serves its requests until it gives the turn back. */
export function handOver({ baton, slate, clock, isTimed, patienceMs, serve }: Link, turn: Turn): Parting {
  // The scheduler's clock need not be the real one.
  const skewMs = clock.now() - performance.now();
  const onClock = (realMs: number): number => (isTimed ? realMs + skewMs : clock.now());
  let cargo = write(slate, turn, isTimed ? skewMs : Number.NEGATIVE_INFINITY);
  // Only the first unit can be that large, and then it is alone. A result must fail, or it would be awaited for ever.
  if (!Baton.fits(cargo) && turn.units[0]?.kind === 'continuation') {
    cargo = JSON.stringify({ 0: [TOO_LARGE, undefined] } satisfies Cargo);
  }
  if (!Baton.fits(cargo)) {
    turn.finish(clock.now(), clock.now(), 'threw');
    return 'tooLarge';
  }
  let reported = 0;
  let lastEndMs = clock.now();
  let unitMs = 0;
  let countedAtMs = performance.now();
  const giveUp = (parting: Parting): Parting => {
    if (reported < turn.units.length) turn.finish(lastEndMs, onClock(performance.now()), 'lost');
    return parting;
  };

  baton.pass(Message.turn, cargo);
  for (;;) {
    const isBack = baton.catch(STEP_MS);
    const nowMs = performance.now();
    unitMs += Math.min(nowMs - countedAtMs, STEP_MS);
    countedAtMs = nowMs;
    for (const finished = slate.finished; reported < finished; reported++) {
      unitMs = 0;
      lastEndMs = onClock(slate.endedAtMs(reported));
      turn.finish(onClock(slate.startedAtMs(reported)), lastEndMs, slate.outcomeOf(reported));
    }
    if (isBack && baton.kind !== Message.request) return baton.kind === Message.done ? 'done' : giveUp('gone');
    if (unitMs > patienceMs) return giveUp('stuck');
    if (!isBack) continue;
    const reply = serve(baton.text);
    if (turn.isCut) slate.cut();
    baton.pass(Message.reply, Baton.fits(reply) ? reply : TOO_LARGE);
  }
}

function write(slate: Slate, { units, startByMs }: Turn, skewMs: number): string {
  const cargo: Cargo = {};
  let length = 0;
  slate.clear();
  for (const [index, { kind, id, payload, failure }] of units.entries()) {
    length += payload?.length ?? 0;
    if (index === MAX_UNITS || (index > 0 && length > ENOUGH_CARGO)) break;
    slate.add(kind, id, (startByMs[index] as number) - skewMs);
    if (payload !== undefined || failure !== undefined) cargo[index] = [payload, failure];
  }
  return JSON.stringify(cargo);
}

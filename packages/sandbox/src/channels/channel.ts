import { type Failure, isObject, type Json, type JsonObject, Snapshot, SnapshotError } from '@yeow/frames';

/** Serves `$send(channel, second, third)`. What it returns is copied into the realm. */
export type Channel = (second: unknown, third: unknown) => unknown;

/** Calls one of the plugin's callbacks later, in its turn. */
export type Answer = (cb: string, value: unknown) => void;

/** A frame of any channel but `task`, whichever of the contract's layouts it came in. */
export interface Request {
  readonly operation: string | undefined;
  /** As sent, which for a few operations is not an object. */
  readonly payload: Json;
  readonly args: JsonObject;
  readonly cb: string | undefined;
}

export function requestChannel(maxFrameBytes: number, serve: (request: Request) => unknown): Channel {
  return (second, third) => {
    let frame: Json;
    try {
      frame = new Snapshot(maxFrameBytes).value(typeof second === 'string' ? third : second);
    } catch (error) {
      if (!(error instanceof SnapshotError)) throw error;
      return { err: `Bad frame: ${error.explanation}` } satisfies Failure;
    }
    const outer = isObject(frame) ? frame : {};
    const payload = typeof second === 'string' || outer.p === undefined ? frame : outer.p;
    const args = isObject(payload) ? payload : {};
    const operation = word(second) ?? word(outer.t) ?? word(outer.type);
    return serve({ operation, payload, args, cb: word(outer.cb) ?? word(args.cb) });
  };
}

function word(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

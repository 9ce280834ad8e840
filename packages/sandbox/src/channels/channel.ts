import type { Callbacks, Json, JsonObject, PluginEnd } from '@yeow/frames';
import type { SandboxSettings } from '../control.ts';
import type { Pulse } from '../pulse.ts';
import type { Realm } from '../realm/realm.ts';
import type { LogChannel } from './log.ts';
import type { Timers } from './timer.ts';

/** A frame of any channel but `task`, whichever of the contract's layouts it came in. */
export interface Request {
  readonly operation: string | undefined;
  /** As sent, which for a few operations is not an object. */
  readonly payload: Json;
  readonly args: JsonObject;
  readonly cb: string | undefined;
}

/** Serves one channel of `$send`. Its frames have been copied, measured and checked against the permissions. */
export interface Channel {
  /** What it returns is copied into the realm. What it throws reaches the plugin as `{err}`. */
  serve(request: Request): unknown;
  /** The member of a frame that names the callback waiting for its outcome, so that a refusal finds it. */
  waiterKey?(operation: string | undefined): string | undefined;
  /** Takes the place of `max-frame-bytes`, for frames that stay on the plugin's thread. */
  readonly frameLimit?: { readonly bytes: number; readonly name: string };
  /** Resolves when what it has accepted is done. It is awaited after the unload hooks. */
  drain?(): Promise<void>;
}

/** Calls one of the plugin's callbacks later, in its turn. */
export type Answer = (cb: string, value: unknown) => void;

/** What a channel is opened with, on its first frame. */
export interface ChannelContext {
  readonly settings: SandboxSettings;
  readonly answer: Answer;
  readonly callbacks: Callbacks;
  readonly link: PluginEnd;
  readonly realm: Realm;
  readonly log: LogChannel;
  readonly timers: Timers;
  readonly pulse: Pulse;
  /** Hears of computing that is left to another thread. */
  readonly onErrand?: ((errand: Promise<unknown>) => void) | undefined;
}

export type OpenChannel = (context: ChannelContext) => Channel;

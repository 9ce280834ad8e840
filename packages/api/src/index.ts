import * as everything from './everything.ts';

/** Every function and class in one object. Named imports make a smaller bundle. */
export const Yeow: typeof everything = everything;

/** The same as {@link Yeow}. */
export default Yeow;

export type {
  BlockState,
  EventName,
  GameMode,
  LocationPatch,
  Message,
  MessageObject,
  PermissionDefault,
  TaskName,
  TaskParams,
  TaskResult,
} from '@yeow/catalogue';
export type {
  CommandOptions,
  CommandPayload,
  CommandSender,
  Completer,
  ManualCompleter,
  RunOptions,
} from './commands.ts';
export type { ArgumentOptions, Arguments, ArgumentTypes, NamedPlayer, ValuesOf } from './commands-arguments.ts';
export type { Overload, Subcommand, TypedCommandOptions, TypedPayload } from './commands-syntax.ts';
export type { BoundingBox, EntitySettings, EntitySnapshot, EntityTarget, SpawnOptions, Velocity } from './entity.ts';
export type { EnvInfo } from './env.ts';
export type * from './event-types.ts';
export type { EventHandler, EventObserver, EventOptions, ManualEventHandler } from './events.ts';
export * from './everything.ts';
export type { WorldLocation } from './location.ts';
export type { Permission, PermissionOptions } from './permissions.ts';
export type { PlayerTarget } from './player/target.ts';
export type { PlayerParticleOptions } from './player/viewer.ts';
export type { PlayerSnapshot, Skin } from './player.ts';
export type { BatchResults, BatchTask, Priority, TaskFailure, TaskOptions } from './tasks.ts';
export type { WorldSnapshot } from './world.ts';
export type * from './world-event-types.ts';

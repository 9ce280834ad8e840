/** The root of what Yeow throws at a script. An argument of the wrong type throws the language's own error instead. */
export class ScriptError extends Error {
  override get name(): string {
    return this.constructor.name;
  }
}

export class InvalidArgumentError extends ScriptError {}
export class ArgumentOutOfBoundsError extends InvalidArgumentError {}
/** The game cannot do that as things are. */
export class InvalidStateError extends ScriptError {}
export class InvalidEntityError extends InvalidStateError {}
export class InvalidContainerError extends InvalidStateError {}
export class InvalidContainerSlotError extends InvalidContainerError {}
export class LocationInUnloadedChunkError extends InvalidStateError {}
export class LocationOutOfWorldBoundariesError extends InvalidArgumentError {}
export class CommandError extends ScriptError {}
/** A member, option or export of Bedrock's that we lack. */
export class NotSupportedError extends ScriptError {}
/** A before handler tried to change the world. */
export class RestrictedExecutionError extends ScriptError {}
/** Work past a limit. */
export class LimitError extends ScriptError {}
/** Fails a result that was outstanding when its run ended. */
export class ScriptUnloadedError extends ScriptError {}

/**
 * A task refused for a reason that its sender can fix. The plugin gets the message; anything else that a handler
 * throws is a bug of ours, and is logged too.
 */
export class TaskError extends Error {
  /** The exception class that the contract reports, which plugins may match. */
  readonly type: string;

  constructor(message: string, type = 'IllegalArgumentException') {
    // Where in the server a task was refused tells its sender nothing, and a trace costs more than most tasks.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
    this.type = type;
  }
}

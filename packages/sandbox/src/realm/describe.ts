/** A thrown value as plain text. */
export interface Description {
  readonly message: string;
  readonly stack: string;
  /** What led to it: the chain of `cause`, and the members of an `AggregateError`. */
  readonly causes?: readonly Description[];
}

/** Makes the function that describes whatever a plugin throws, and never throws itself. Evaluated in its realm. */
export function makeDescribe(): (error: unknown) => Description {
  const MAX_CAUSES = 5;
  // Far less than a frame may hold, so that no report is refused for its size.
  const MAX_MESSAGE_LENGTH = 4096;
  const MAX_STACK_LENGTH = 8192;
  const { stringify } = JSON;

  function textOf(value: unknown): string {
    const text = String(value);
    try {
      return text === '[object Object]' ? stringify(value) : text;
    } catch {
      return text;
    }
  }

  function describeOne(error: unknown): Description {
    try {
      const { stack, err } = Object(error);
      const message = textOf(err ?? error);
      const whole = typeof stack === 'string' ? stack : '';
      // A stack starts with the message, whose lines are no frames even if they look so.
      const frames = whole.startsWith(message) ? whole.slice(message.length) : whole;
      return { message: message.slice(0, MAX_MESSAGE_LENGTH), stack: frames.slice(0, MAX_STACK_LENGTH) };
    } catch {
      return { message: '?', stack: '' };
    }
  }

  function causesOf(error: unknown): unknown[] {
    try {
      const { cause, errors } = Object(error);
      return [cause, ...(error instanceof AggregateError ? errors.slice(0, MAX_CAUSES) : [])];
    } catch {
      return [];
    }
  }

  return (error) => {
    const chain = new Set<unknown>([error]);
    // A set's iterator reaches what is added meanwhile, and a cycle adds nothing.
    for (const link of chain) {
      for (const cause of causesOf(link)) if (cause !== undefined && chain.size <= MAX_CAUSES) chain.add(cause);
    }
    return { ...describeOne(error), causes: [...chain].slice(1).map(describeOne) };
  };
}

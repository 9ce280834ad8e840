/** The way to all that plugins can do and Bedrock has no name for. */
import { type Members, membersOf } from '../describe/facade.ts';
import { type Handle, json, map, optional, promise, string } from '../describe/types.ts';
import { ask } from '../run/link.ts';
import { namedTaskLater, waitTicks } from '../run/results.ts';
import { current, requireWritable } from '../run/units.ts';

/** What a before handler may call: the tasks that only read, and messages. */
const HARMLESS =
  /\.((get|is|has|can|describe)([A-Z]\w*)?|snap|query|raycast|readRegion|teamGetEntries|sendMessage|broadcast|sendScriptEvent)$/;

const { method } = membersOf<Handle>();
const call = { type: string, params: optional(map(json)) };

export const namedTasks: Members<Handle> = {
  callTask: method(
    "Calls one of plugins' tasks, such as `bossbar.create`, with the keys and values that the task reference gives. " +
      'An entity, a dimension or an item stack may stand for its UUID, name or item. Throws for a task that has to ' +
      'wait, and in a before handler for one that changes the world.',
    call,
    json,
    (_, { type, params = {} }) => {
      if (!HARMLESS.test(type)) requireWritable(type);
      return ask('namedTask', type, params);
    },
  ),
  callTaskAsync: method(
    'Like `callTask`, for any task, also one that has to wait. It starts at once, or from a before handler a tick later.',
    call,
    promise(json),
    (_, { type, params = {} }) =>
      current.isBefore ? waitTicks(1).then(() => namedTaskLater(type, params)) : namedTaskLater(type, params),
  ),
};

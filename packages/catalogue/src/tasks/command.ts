import type { TaskFamily } from '../declare.ts';
import { bool, done, limited, list, optional, string, withDefault } from '../shapes.ts';
import { callbackId, permission, text } from '../values.ts';

const label = limited(string, {
  maxLength: 64,
  pattern: '^[^\\s/:§\\p{C}][^\\s:§\\p{C}]*$|^/[^\\s:§\\p{C}]+$',
  patternHint: 'one word, without a colon',
});

export const commandTasks = {
  'command.register': {
    doc: "Adds a command, which also answers to `<plugin>:<name>`. It replaces the plugin's own of that name.",
    servedBy: 'runtime',
    params: {
      commandName: label,
      callbackId,
      completerCbId: withDefault(string, ''),
      description: withDefault(text, ''),
      usage: optional(text),
      permission: optional(permission),
      aliases: withDefault(limited(list(label), { maxItems: 64 }), []),
    },
    result: done,
  },
  'command.unregisterAll': { doc: "Removes the plugin's commands.", servedBy: 'runtime', params: {}, result: done },
  'command.dispatch': {
    doc: 'Runs a command as the console. False if there is no such command.',
    params: { command: text },
    result: bool,
  },
  'command.tabComplete': {
    doc: "Answers a completer's request. Echo the request's `_requestId`, so that a late answer is told apart.",
    servedBy: 'runtime',
    params: { callbackId, completions: withDefault(list(string), []), requestId: optional(string) },
    result: done,
  },
} as const satisfies TaskFamily<'command'>;

import type { BuildFailure, Message } from 'esbuild';
import { messageOf, ScriptFault } from './fault.ts';

const MAX_ERRORS_SHOWN = 5;

/** Why a build failed, as lines of `file:line:column: text`. What has no place is put down to the entry. */
export function describeFailure(failure: unknown, entryName: string, nameOf: (file: string) => string): string {
  const { errors } = failure as Partial<BuildFailure>;
  if (!errors) return `${entryName}: ${messageOf(failure)}`;
  const describe = ({ location, text, detail }: Message): string => {
    if (detail instanceof ScriptFault) return detail.message;
    // What a plugin throws is placed in the plugin's own code.
    if (!location || location.file === '<stdin>' || detail instanceof Error) return `${entryName}: ${text}`;
    // esbuild counts bytes from 0; editors count characters from 1.
    const column = [...Buffer.from(location.lineText).toString('utf8', 0, location.column)].length + 1;
    return `${nameOf(location.file)}:${location.line}:${column}: ${text}`;
  };
  const more = errors.length - MAX_ERRORS_SHOWN;
  return [...errors.slice(0, MAX_ERRORS_SHOWN).map(describe), ...(more > 0 ? [`and ${more} more`] : [])].join('\n');
}

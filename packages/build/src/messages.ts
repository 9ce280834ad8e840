import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import type { Message } from 'esbuild';
import { GENERATED } from './imports.ts';
import { codeFrame, type Place, showPlace } from './place.ts';

/** One of esbuild's messages, as `file:line:column: severity: text`. An error's code frame follows. */
export function describeMessage(message: Message, severity: 'error' | 'warning', projectDir: string): string {
  const place = placeOf(message, projectDir);
  const line = `${place ? showPlace(place) : projectDir}: ${severity}: ${explain(message)}`;
  return place && severity === 'error' ? `${line}\n${codeFrame(place)}` : line;
}

function placeOf({ location, detail }: Message, projectDir: string): Place | undefined {
  // What a bundler plugin throws is placed in the plugin's own code.
  if (!location || detail instanceof Error) return undefined;
  const { file, line, lineText, column, length } = location;
  // esbuild counts bytes.
  const charactersIn = (from: number, to: number): number => Buffer.from(lineText).toString('utf8', from, to).length;
  return {
    file: resolve(projectDir, file),
    line,
    column: charactersIn(0, column) + 1,
    length: charactersIn(column, column + length),
    lineText,
  };
}

/** The import that a message says cannot be found, if it says so. */
export function unresolvedIn({ text }: Pick<Message, 'text'>): string | undefined {
  return /^Could not resolve "(.+)"$/.exec(text)?.[1];
}

/** Rewords the messages that esbuild gives in terms of its own options. */
function explain({ text }: Message): string {
  if (text.startsWith('Top-level await')) {
    return 'a plugin cannot use top-level await. Move it into an async function, such as a load hook.';
  }
  const [, kind, absent] =
    new RegExp(`^No matching export in "${GENERATED}:.*/(.*)" for import (".+")$`).exec(text) ?? [];
  if (kind === 'api') return `@yeow/api has no ${absent} in this version. Check the spelling, and docs/plugins.md.`;
  if (kind === 'dev') return `yeow-dev has no ${absent}, only "getAssetsPath".`;
  const missing = unresolvedIn({ text });
  if (missing === undefined) return text;
  if (missing === 'yeow-api') return 'cannot find "yeow-api". Import from "@yeow/api" instead.';
  if (isBuiltin(missing)) {
    return (
      `"${missing}" is a Node built-in, which needs the "node" permission. ` +
      'Use @yeow/api instead, or add "node" to "permissions" in yeow.json.'
    );
  }
  return `cannot find "${missing}". ${missing.startsWith('.') ? 'Check the path.' : 'Install it in the project with npm.'}`;
}

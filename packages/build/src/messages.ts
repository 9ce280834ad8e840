import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import type { Message } from 'esbuild';
import { GENERATED } from './imports.ts';

/** One of esbuild's messages, as `file:line:column: severity: text`. */
export function describeMessage(message: Message, severity: 'error' | 'warning', projectDir: string): string {
  return `${locate(message, projectDir)}: ${severity}: ${explain(message)}`;
}

function locate({ location, detail }: Message, projectDir: string): string {
  // What a bundler plugin throws is placed in the plugin's own code.
  if (!location || detail instanceof Error) return projectDir;
  // esbuild counts bytes from 0; editors count characters from 1.
  const column = Buffer.from(location.lineText).toString('utf8', 0, location.column).length + 1;
  return `${resolve(projectDir, location.file)}:${location.line}:${column}`;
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
  const missing = /^Could not resolve "(.+)"$/.exec(text)?.[1];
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

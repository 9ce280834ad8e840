import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import { PERMISSION_NODES } from '@yeow/fs-assets';
import type { Message } from 'esbuild';
import type { Contributor, Contributors } from './contributors.ts';
import { GENERATED } from './imports.ts';
import { explainBlocking, isBlockingFunction } from './legacy/surface.ts';
import { adviceToGrant } from './permissions.ts';
import { describePlace, type Place, showPlace } from './place.ts';
import type { Project } from './project.ts';

const MAX_ERRORS_SHOWN = 20;

/** Each of esbuild's errors as `file:line:column: error: text`, with its code frame. */
export function describeErrors(errors: readonly Message[], contributors: Contributors<Project>): string {
  const { project } = contributors;
  const needingNode = new Set<Contributor>();
  const shown = errors.flatMap((error) => {
    const place = placeOf(error, project.dir);
    if (!place) return `${project.dir}: error: ${explain(error)}`;
    if (isBuiltin(unresolvedIn(error) ?? '')) {
      // A library for Node imports dozens of its modules, and one answer does for all.
      const owner = contributors.ownerOf(place.file);
      if (owner !== project && needingNode.has(owner)) return [];
      needingNode.add(owner);
    }
    return describePlace(place, 'error', explain(error));
  });
  const hidden = shown.splice(MAX_ERRORS_SHOWN).length;
  if (hidden > 0) shown.push(`...and ${hidden} more.`);
  if (needingNode.size === 0) return shown.join('\n');
  const users = [...needingNode].map(({ label }) => label).join(' and ');
  return [
    ...shown,
    `"node" is needed for the code of ${users}. It lets the plugin ${PERMISSION_NODES.get('node')}, so an operator has to approve the plugin.`,
    adviceToGrant(project, ['node']),
  ].join('\n');
}

export function describeWarning(message: Message, projectDir: string): string {
  const place = placeOf(message, projectDir);
  return `${place ? showPlace(place) : projectDir}: warning: ${explain(message)}`;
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
  const [, kind, absent = ''] =
    new RegExp(`^No matching export in "${GENERATED}:.*/(.*)" for import "(.+)"$`).exec(text) ?? [];
  if (kind === 'dev') return `yeow-dev has no "${absent}", only "getAssetsPath".`;
  if (kind && isBlockingFunction(absent)) return explainBlocking(absent);
  if (kind) return `@yeow/api has no "${absent}" in this version. Check the spelling, and docs/plugins.md.`;
  const missing = unresolvedIn({ text });
  if (missing === undefined) return text;
  if (isBuiltin(missing)) {
    return (
      `"${missing}" is a Node built-in, which needs the "node" permission. ` +
      'Use @yeow/api instead, or add "node" to "permissions" in yeow.json.'
    );
  }
  return `cannot find "${missing}". ${missing.startsWith('.') ? 'Check the path.' : 'Install it in the project with npm.'}`;
}

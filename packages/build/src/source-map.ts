import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { GENERATED } from './imports.ts';

export const GENERATED_SOURCE = '@yeow/api';

/** A source that is a file is named by its absolute path. */
export interface SourceMap {
  readonly version: 3;
  readonly sources: string[];
  readonly names: string[];
  readonly mappings: string;
}

/** esbuild's sources are URLs, relative to the bundle. */
export function withRealSources(map: SourceMap, projectDir: string): SourceMap {
  const base = pathToFileURL(join(projectDir, 'main.js'));
  const sources = map.sources.map((source) => {
    if (source.startsWith(`${GENERATED}:`)) return GENERATED_SOURCE;
    const url = URL.parse(source, base.href);
    return url?.protocol === 'file:' && url.host === base.host ? fileURLToPath(url) : source;
  });
  return { ...map, sources };
}

type NameOf = (file: string) => string;

export function withNames(map: SourceMap, nameOf: NameOf): SourceMap {
  return { ...map, sources: map.sources.map((source) => (isAbsolute(source) ? nameOf(source) : source)) };
}

/** Names the files by their URLs, and holds their text. The log goes on using the names in `x_yeow_names`. */
export function forDebuggers(map: SourceMap, nameOf: NameOf): object {
  return {
    ...withNames(map, (file) => pathToFileURL(file).href),
    sourcesContent: map.sources.map(readSource),
    x_yeow_names: withNames(map, nameOf).sources,
  };
}

/** A source may be generated, or named by a library's own map and not be here. */
export function readSource(source: string): string | undefined {
  return isAbsolute(source) && existsSync(source) ? readFileSync(source, 'utf8') : undefined;
}

export function withInlineMap(code: string, map: string): string {
  return `${code}//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString('base64')}\n`;
}

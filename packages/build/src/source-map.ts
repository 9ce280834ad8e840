import { isAbsolute, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { GENERATED } from './imports.ts';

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
    if (source.startsWith(`${GENERATED}:`)) return '@yeow/api';
    const url = URL.parse(source, base.href);
    return url?.protocol === 'file:' && url.host === base.host ? fileURLToPath(url) : source;
  });
  return { ...map, sources };
}

export function mapText(map: SourceMap, nameOf: (file: string) => string): string {
  return JSON.stringify({
    ...map,
    sources: map.sources.map((source) => (isAbsolute(source) ? nameOf(source) : source)),
  });
}

export function withInlineMap(code: string, map: string): string {
  return `${code}//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString('base64')}\n`;
}

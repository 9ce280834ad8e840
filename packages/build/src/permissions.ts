import type { Contributor } from './contributors.ts';

const FS_OPERATIONS =
  'readFile readBase64 writeFile appendFile writeBase64 appendBase64 exists isDirectory stat delete mkdir list ' +
  'openRead read openWrite write end close';

const nodes = (prefix: string, operations: string): string[] =>
  `* ${operations}`.split(' ').map((operation) => prefix + operation);

/** Those that need no grant are here too, since manifests written for Yeow 0.5 list them. */
const KNOWN_NODES: ReadonlySet<string> = new Set([
  'node',
  'fs:*',
  ...nodes('fs:plugin.', FS_OPERATIONS),
  ...nodes('fs:server.', FS_OPERATIONS),
  ...nodes('fs:outer.', `${FS_OPERATIONS} systemPaths getServerPath`),
  ...nodes('http:', 'request requestAsync listen respond close'),
  ...nodes('assets:', 'read readBase64 extract extractDir'),
  ...nodes('service:', 'register registerNative request response subscribe unsubscribe publish'),
]);

/** The zip's `computedPermissions`. */
export function mergePermissions(contributors: readonly Contributor[]): string[] {
  return [...new Set(contributors.flatMap(({ permissions }) => permissions))];
}

/** What an author should know before shipping: what each dependency asks for, and the nodes that grant nothing. */
export function reviewPermissions(contributors: readonly Contributor[]): string[] {
  const requests = contributors.slice(1).flatMap(({ label, permissions, native }) => {
    const wanted = [...permissions, ...native.map(({ serviceId }) => `the native service "${serviceId}"`)];
    return wanted.length > 0 ? [`${label} asks for ${wanted.join(', ')}`] : [];
  });
  const warnings = contributors.flatMap(({ dir, permissions }) =>
    permissions
      .filter((node) => !KNOWN_NODES.has(node))
      .map(
        (node) =>
          `${dir}: warning: ${JSON.stringify(node)} is no known permission, and grants nothing. ` +
          'Check its spelling and letter case in docs/building.md.',
      ),
  );
  return [...new Set([...requests, ...warnings])];
}

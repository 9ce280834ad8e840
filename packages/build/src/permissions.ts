import { PERMISSION_NODES } from '@yeow/fs-assets';
import type { Contributor } from './contributors.ts';
import type { Project } from './project.ts';

/** The zip's `computedPermissions`. */
export function mergePermissions(contributors: readonly Contributor[]): string[] {
  return [...new Set(contributors.flatMap(({ permissions }) => permissions))];
}

export function adviceToGrant({ manifestName, permissions }: Project, nodes: readonly string[]): string {
  const list = [...permissions, ...nodes].map((node) => JSON.stringify(node)).join(', ');
  return `To grant that, put this line in ${manifestName}:\n  "permissions": [${list}]`;
}

/** What an author should know before shipping: what each dependency asks for, and the nodes that grant nothing. */
export function reviewPermissions(contributors: readonly Contributor[]): string[] {
  const requests = contributors.slice(1).flatMap(({ label, permissions, native }) => {
    const wanted = [...permissions, ...native.map(({ serviceId }) => `the native service "${serviceId}"`)];
    return wanted.length > 0 ? [`${label} asks for ${wanted.join(', ')}`] : [];
  });
  const warnings = contributors.flatMap(({ dir, permissions }) =>
    permissions
      .filter((node) => !PERMISSION_NODES.has(node))
      .map(
        (node) =>
          `${dir}: warning: ${JSON.stringify(node)} is no known permission, and grants nothing. ` +
          'Check its spelling and letter case in docs/building.md.',
      ),
  );
  return [...new Set([...requests, ...warnings])];
}

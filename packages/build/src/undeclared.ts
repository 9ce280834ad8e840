import { PERMISSION_NODES } from '@yeow/fs-assets';
import { isGranted } from '@yeow/fs-assets/files';
import type { Bundle } from './bundle.ts';
import { Contributors } from './contributors.ts';
import { Outline } from './outline.ts';
import { adviceToGrant } from './permissions.ts';
import { describePlace } from './place.ts';
import type { Project } from './project.ts';
import { findUses, type Use } from './uses.ts';

/** The permission nodes that something needs: all of them, or the one that suits its arguments. */
interface Need {
  readonly nodes: readonly string[];
  readonly isOneEnough?: boolean;
}

const FS_NEEDS: Record<string, Need> = {
  readFile: { nodes: ['readFile', 'readBase64'], isOneEnough: true },
  writeFile: { nodes: ['writeFile', 'writeBase64'], isOneEnough: true },
  appendFile: { nodes: ['appendFile', 'appendBase64'], isOneEnough: true },
  deleteFile: { nodes: ['delete'] },
  createReadStream: { nodes: ['openRead', 'read', 'close'] },
  createWriteStream: { nodes: ['openWrite', 'write', 'end'] },
};

const NODE_GLOBALS = ['process', 'Buffer'].map((name) => `globalThis.${name}`);

const NEEDS: ReadonlyMap<string, Need> = new Map([
  ['globalThis.fetch', { nodes: ['http:requestAsync'] }],
  ['request', { nodes: ['http:requestAsync'] }],
  ['listen', { nodes: ['http:listen', 'http:respond'] }],
  ['respond', { nodes: ['http:respond'] }],
  ['close', { nodes: ['http:close'] }],
  ['registerNativeService', { nodes: ['service:registerNative'] }],
  ...NODE_GLOBALS.map((path): [string, Need] => [path, { nodes: ['node'] }]),
]);

/**
 * A warning for each permission that the code uses and nobody declares. None is an error, since the code may never run,
 * or may expect the refusal. The last message is the line that grants them all.
 */
export function findUndeclared(bundles: readonly Bundle[], project: Project, permissions: readonly string[]): string[] {
  // The builder's own may be in the midst of the next build.
  const contributors = new Contributors(project);
  const findings = bundles.flatMap((bundle) => {
    const outline = Outline.of(bundle);
    if (!outline) return [];
    const wanting = findUses(outline, contributors).flatMap((use) => {
      const missing = missingFor(use, permissions);
      const file = missing.length > 0 && outline.originOf(use.node)?.file;
      return file ? { ...use, missing, file, outline, isOwn: contributors.ownerOf(file) === project } : [];
    });
    const tests = wanting.filter(({ fate }) => fate === 'tested');
    return wanting.filter(({ path, fate, file, isOwn }) => {
      if (!NODE_GLOBALS.includes(path)) return fate !== 'tested' && fate !== 'assigned';
      // A file that asks whether it is on Node can do without, and libraries have many ways to ask.
      return isOwn && !tests.some((test) => test.file === file && test.path === path);
    });
  });

  const told = new Set<string>();
  const warnings: string[] = [];
  for (const { path, node, missing, outline } of findings.sort((a, b) => Number(b.isOwn) - Number(a.isOwn))) {
    const place = missing.some((permission) => !told.has(permission)) && outline.placeOf(node);
    if (!place) continue;
    for (const permission of missing) told.add(permission);
    const purpose = PERMISSION_NODES.get(missing[0] as string);
    const nodes = missing.map((permission) => `"${permission}"`).join(' and ');
    const text = `${path.replace('globalThis.', '')} will fail without ${nodes}, the permission to ${purpose}.`;
    warnings.push(describePlace(place, 'warning', text));
  }
  return warnings.length > 0 ? [...warnings, adviceToGrant(project, [...told])] : [];
}

function missingFor(use: Use, permissions: readonly string[]): string[] {
  // The plugin then has Node's own `fetch`.
  if (use.path === 'globalThis.fetch' && isGranted(permissions, 'node')) return [];
  const { nodes, isOneEnough } = NEEDS.get(use.path) ?? fsNeedOf(use, permissions);
  const missing = nodes.filter((node) => !isGranted(permissions, node));
  return isOneEnough && missing.length < nodes.length ? [] : missing;
}

function fsNeedOf({ path, fate }: Use, permissions: readonly string[]): Need {
  const [, scope, method] = /^fs\.(server|outer)(?:\.(\w+))?$/.exec(path) ?? [];
  if (scope === undefined) return { nodes: [] };
  const prefix = `fs:${scope}.`;
  if (method === undefined) {
    // What is done with it is unknown, so any grant in the scope may be the right one.
    const isInDoubt = fate === 'passed' && !permissions.some((node) => node.startsWith(prefix));
    return { nodes: isInDoubt ? [`${prefix}*`] : [] };
  }
  const { nodes = [method], isOneEnough } = FS_NEEDS[method] ?? {};
  return { nodes: nodes.map((node) => prefix + node).filter((node) => PERMISSION_NODES.has(node)), isOneEnough };
}

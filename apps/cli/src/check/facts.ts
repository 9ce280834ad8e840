import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { reasonForApproval } from '@yeow/engine';
import { PERMISSION_NODES, type PluginPackage } from '@yeow/fs-assets';
import { Assets, declaredHashes, isGranted } from '@yeow/fs-assets/files';
import { someOf } from '../terminal/plain-text.ts';

export interface NativeProgram {
  readonly path: string;
  readonly declaredSha256: string;
  readonly state: 'matches' | 'differs' | 'missing' | 'damaged';
}

/** What a package says of itself. Its text is the zip's own, unescaped. */
export interface PluginFacts {
  readonly name: string;
  readonly version: string;
  readonly author: string;
  /** `grants` is null for a node that the server does not know. */
  readonly permissions: readonly { readonly node: string; readonly grants: string | null }[];
  readonly nativePrograms: readonly NativeProgram[];
  readonly depends: readonly string[];
  readonly softDepends: readonly string[];
  /** Why an operator has to approve it, if so. */
  readonly approvalReason: string | null;
  readonly codeBytes: number;
  readonly assetCount: number;
  /** Unpacked. */
  readonly assetBytes: number;
}

const MAX_NAMED = 5;

/** Unpacks every asset, and keeps none. The warnings are of what would not keep the plugin from loading. */
export async function examine(pack: PluginPackage): Promise<{ plugin: PluginFacts; warnings: string[] }> {
  const { name, version, author, computedPermissions, native, depends = [], softDepends = [] } = pack.manifest;
  const assets = new Assets(pack.assets);
  const sums = new Map<string, string | undefined>();
  for (const path of assets.list('assets')) sums.set(path, await sha256Of(assets.slices(path)));

  const nativePrograms = [...declaredHashes(native)].map(([path, declaredSha256]): NativeProgram => {
    const sum = sums.get(path);
    if (sum === undefined) return { path, declaredSha256, state: sums.has(path) ? 'damaged' : 'missing' };
    return { path, declaredSha256, state: sum === declaredSha256 ? 'matches' : 'differs' };
  });
  const plugin: PluginFacts = {
    name,
    version,
    author,
    permissions: [...new Set(computedPermissions)].map((node) => ({
      node,
      grants: PERMISSION_NODES.get(node) ?? null,
    })),
    nativePrograms,
    depends,
    softDepends,
    approvalReason: reasonForApproval(pack.manifest) ?? null,
    codeBytes: Buffer.byteLength(pack.code),
    assetCount: sums.size,
    assetBytes: sums.keys().reduce((total, path) => total + assets.size(path), 0),
  };

  const warnings = [
    ...listed(
      'native programs that are not as its manifest declares, so do not trust this copy',
      nativePrograms.filter(({ state }) => state !== 'matches').map(({ path }) => path),
    ),
    ...listed(
      'damaged assets, which it will fail to read',
      [...sums].filter(([, sum]) => sum === undefined).map(([path]) => path),
    ),
    ...listed(
      'unknown permissions, which grant nothing',
      plugin.permissions.filter(({ grants }) => grants === null).map(({ node }) => node),
    ),
  ];
  if (isGranted(computedPermissions, 'service:registerNative') && plugin.approvalReason === null) {
    warnings.unshift('it may start native programs but declares none, so the server will not ask for your approval.');
  }
  return { plugin, warnings: warnings.map((warning) => `${pack.file}: ${warning}`) };
}

/** None for a damaged asset. */
async function sha256Of(slices: Iterable<Buffer>): Promise<string | undefined> {
  const hash = createHash('sha256');
  try {
    for (const slice of slices) {
      hash.update(slice);
      await nextTurn();
    }
    return hash.digest('hex');
  } catch {
    return undefined;
  }
}

function listed(what: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`it has ${what}: ${someOf(names, MAX_NAMED)}.`] : [];
}

import type { PluginPackage } from '@yeow/fs-assets';
import { type Approvals, reasonForApproval } from '../admin/approvals.ts';
import { inLoadOrder, unmetNeedOf } from './load-order.ts';
import { keyOf } from './names.ts';
import { explainNamesake } from './plugins.ts';

/** What would keep a package from starting. */
export interface Obstacle {
  readonly state: 'namesake' | 'unapproved' | 'waiting' | 'failed';
  /** A whole message, which starts with the package's file. */
  readonly message: string;
  /** The namesake that is used. */
  readonly keptInstead?: PluginPackage;
}

/**
 * What a start of the server would do with these packages, in the order that it finds them, without running any.
 * `mistakeIn` tells why a package's script would not compile.
 */
export async function forecast(
  packs: readonly PluginPackage[],
  approvals: Approvals,
  mistakeIn: (pack: PluginPackage) => string | undefined,
): Promise<Map<PluginPackage, Obstacle[]>> {
  const outlook = new Map<PluginPackage, Obstacle[]>();
  const firsts = new Map<string, PluginPackage>();
  for (const pack of packs) {
    const first = firsts.get(keyOf(pack.manifest.name));
    outlook.set(pack, first ? [{ state: 'namesake', message: explainNamesake(pack, first), keptInstead: first }] : []);
    if (!first) firsts.set(keyOf(pack.manifest.name), pack);
  }

  const used = inLoadOrder([...firsts.values()], ({ manifest }) => manifest);
  const manifests = used.map(({ manifest }) => manifest);
  for (const pack of new Set([...used, ...packs])) {
    const { file, manifest } = pack;
    const reason = reasonForApproval(manifest);
    const causes = {
      unapproved:
        reason && !(await approvals.allows(manifest.name)) ? `it has not been approved: ${reason}` : undefined,
      waiting: unmetNeedOf(manifest, manifests, (name) => {
        const other = firsts.get(keyOf(name));
        if (!other || other === pack) return undefined;
        const state = outlook.get(other)?.[0]?.state ?? 'running';
        return { state, isRunning: state === 'running' };
      }),
      failed: mistakeIn(pack),
    };
    for (const state of ['unapproved', 'waiting', 'failed'] as const) {
      if (causes[state]) outlook.get(pack)?.push({ state, message: `${file}: ${causes[state]}` });
    }
  }
  return outlook;
}

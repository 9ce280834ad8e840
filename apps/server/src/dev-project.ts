import type { Log } from '@yeow/catalogue';
import type { Operators } from '@yeow/engine';
import type { PluginPackage } from '@yeow/fs-assets';

/** Starts a build in place of the one before, and resolves to what to tell its author. */
export type RunDraft = (draft: PluginPackage) => Promise<string>;

/** An author's project, as the server that runs it sees it. Disposing must not wait for a `RunDraft`. */
export interface DevProject extends AsyncDisposable {
  /** They start with the plugins of the server's folder. */
  readonly drafts: readonly PluginPackage[];
  /** The folder that holds `scripts/`. */
  readonly scriptsHome: string;
  /** Called once players can join. */
  follow(runDraft: RunDraft): void;
}

export type OpenProject = (log: Log) => Promise<DevProject>;

/** Makes an operator of everyone. `op` and `deop` last while the server runs, and leave `ops.json` as it is. */
export function everyoneAmong(listed: Operators): Operators {
  const deopped = new Set<string>();
  return {
    ...listed,
    has: (uuid) => !deopped.has(uuid),
    levelOf: (uuid) => (listed.has(uuid) ? listed.levelOf?.(uuid) : undefined) ?? 4,
    add: async ({ uuid }) => void deopped.delete(uuid),
    remove: async (uuid) => void deopped.add(uuid),
  };
}

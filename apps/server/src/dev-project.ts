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

/** Makes operators of all but those who are deopped while the server runs. `ops.json` gains nobody by this. */
export function everyoneAmong(listed: Operators): Operators {
  const deopped = new Set<string>();
  return {
    ...listed,
    has: (uuid) => !deopped.has(uuid),
    levelOf: (uuid) => (listed.has(uuid) ? listed.levelOf?.(uuid) : undefined) ?? 4,
    add(player, level) {
      deopped.delete(player.uuid);
      return listed.add(player, level);
    },
    remove(uuid) {
      deopped.add(uuid);
      return listed.remove(uuid);
    },
  };
}

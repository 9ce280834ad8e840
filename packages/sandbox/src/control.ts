import type { ChannelEnd, FrameLimits, LinkSettings } from '@yeow/frames';
import type { AssetArchive } from '@yeow/fs-assets/files';

export interface PluginIdentity {
  readonly name: string;
  readonly version: string;
  readonly author: string;
}

export interface SandboxSettings extends LinkSettings, FrameLimits {
  /** In a plugin's worker, the name is `<plugin>.<worker>`. */
  readonly plugin: PluginIdentity;
  /** The name of the plugin whose folder, assets and permissions these are. */
  readonly owner: string;
  /** Set in a worker that the plugin has created. */
  readonly workerName: string | undefined;
  /** The plugin's zip, as messages name it. */
  readonly file: string;
  readonly minecraftVersion: string;
  readonly yeowVersion: string;
  /** Absolute. */
  readonly serverDir: string;
  readonly permissions: readonly string[];
  /** The manifest's `native`. */
  readonly native: readonly unknown[];
  readonly assets: AssetArchive | undefined;
  readonly sourceMap: string | undefined;
  readonly pluginMemoryMb: number;
  readonly utilMaxInputBytes: number;
  readonly utilMaxOutputBytes: number;
  /** The value of `$dev`. False unless given. */
  readonly isDev?: boolean;
}

export interface WorkerData {
  readonly settings: SandboxSettings;
  /** The worker was booted ahead of time. Its first message has the settings that count. */
  readonly isSpare?: boolean;
  readonly channel: ChannelEnd;
  /** The memory of the thread's `Pulse`. */
  readonly pulse: Int32Array;
}

/** The plugin's lifecycle, as the runtime drives it. A plugin can keep any of these from ever resolving. */
export interface Control {
  /** Checks the syntax of `main.js`, and runs none of it. Resolves to the mistake, if there is one. */
  compile(code: string): Promise<string | undefined>;
  /** Evaluates `main.js` and runs the init hooks. Resolves to what the script threw, if it did. */
  start(code: string): Promise<string | undefined>;
  /** Runs the load hooks, and waits for them and for the tasks that they sent. Resolves to what one threw, if any. */
  load(): Promise<string | undefined>;
  /** Runs the unload hooks, and waits for them, for the tasks that they sent and for the plugin's writes. */
  unload(): Promise<void>;
  /** Waits for the tasks sent so far. */
  drain(): Promise<void>;
  /** Resolves as soon as the thread is on its event loop. */
  ping(): Promise<void>;
  /** Collects the thread's garbage in small steps. What dies meanwhile is left. */
  collect(): Promise<void>;
  /** Stops the thread to collect all of it, and gives the megabytes that it then holds. */
  weigh(): Promise<number>;
}

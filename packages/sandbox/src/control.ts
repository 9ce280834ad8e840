import type { ChannelEnd, FrameLimits, LinkSettings } from '@yeow/frames';

export interface PluginIdentity {
  readonly name: string;
  readonly version: string;
  readonly author: string;
}

export interface SandboxSettings extends LinkSettings, FrameLimits {
  readonly plugin: PluginIdentity;
  /** The plugin's zip, as messages name it. */
  readonly file: string;
  readonly minecraftVersion: string;
  readonly yeowVersion: string;
}

export interface WorkerData {
  readonly settings: SandboxSettings;
  readonly channel: ChannelEnd;
}

/** The plugin's lifecycle, as the runtime drives it. A plugin can keep any of these from ever resolving. */
export interface Control {
  /** Evaluates `main.js` and runs the init hooks. Resolves to what the script threw, if it did. */
  start(code: string): Promise<string | undefined>;
  /** Runs the load hooks, and waits for them and for the tasks that they sent. */
  load(): Promise<void>;
  /** Runs the unload hooks, and waits for them and for the tasks that they sent. */
  unload(): Promise<void>;
  /** Waits for the tasks sent so far. */
  drain(): Promise<void>;
}

import { realm } from './realm.ts';

/** The machine and server that the plugin runs on. */
export interface EnvInfo {
  /** The number of processor cores. */
  readonly cpus: number;
  /** The machine's memory in bytes. */
  readonly memory: number;
  /** System and processor, such as `linux-x64`. */
  readonly arch: string;
  /** The version that players join with, such as `1.21.11`. */
  readonly minecraftVersion: string;
  /** Which Yeow runtime this is. */
  readonly yeow: { readonly platform: string; readonly version: string };
  /** The time of the call, in microseconds since 1970. */
  readonly now: number;
  /** The plugin's data folder, from the server's folder. */
  readonly pluginDir: string;
}

/** Describes the machine and server. It is answered on the plugin's own thread, so there is nothing to await. */
export function getEnv(): EnvInfo {
  return realm.$send('env', {}) as EnvInfo;
}

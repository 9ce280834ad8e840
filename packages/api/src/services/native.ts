import { realm } from '../realm.ts';
import { sendAndWait, sendNow, serviceError } from './frames.ts';

/** A program in the plugin's zip: one file, or a folder and the file in it to run. Paths come from `getAssetsPath`. */
export type NativeProgram = string | { readonly file: string } | { readonly dir: string; readonly entry: string };

/** A program for each platform, such as `linux-x64` or `macos-arm64`, or for a whole system, such as `windows`. */
export type NativePlatforms = Readonly<Record<string, NativeProgram>>;

/** How a native service ended. */
export interface NativeTermination {
  /** The service's id, which is free again. */
  readonly serviceId: string;
  /** `disconnected` also covers a child that broke the protocol. The last two mean that the plugin is unloading. */
  readonly reason: 'disconnected' | 'exited' | 'unregistered' | 'shutdown';
  /** Set if the process had exited by then, and not from a signal. */
  readonly exitCode?: number;
  /** The last 64 KiB that it printed. */
  readonly output?: string;
}

/** A service that a child process provides. */
export interface NativeServiceResult {
  /** For `serviceRequest` and `serviceSubscribe`. */
  readonly serviceId: string;
  /** Resolves once it takes requests. If the process ends first, the error has its `exitCode` and `output`. */
  ready(): Promise<void>;
  /** Calls `handler` once when it has ended. A later handler replaces this one. */
  onTerminate(handler: (termination: NativeTermination) => unknown): void;
}

/**
 * Starts a program from the plugin's assets as a service. It needs the permission `service:registerNative`, and ends
 * with the plugin. It rejects if the name is taken, or there is no program for this platform.
 *
 * @example
 * const maps = await registerNativeService('maps', { 'linux-x64': getAssetsPath('bin/maps') });
 * await maps.ready();
 * const tile = await serviceRequest(maps.serviceId, '/tile', { x: 0, z: 0 });
 */
export async function registerNativeService(
  refName: string,
  platforms: NativePlatforms,
  isPublic = true,
): Promise<NativeServiceResult> {
  const frame = { t: 'registerNative', refName, platforms, public: isPublic };
  const { serviceId } = sendNow<{ serviceId: string }>('service', frame, serviceError);
  let terminateCb: string | undefined;
  return {
    serviceId,
    async ready() {
      await sendAndWait('service', (cb) => ({ t: 'awaitReady', serviceId, cb }), serviceError);
    },
    onTerminate(handler) {
      if (terminateCb !== undefined) realm._unregisterCallback(terminateCb);
      terminateCb = realm._registerCallback(handler);
      sendNow('service', { t: 'registerNativeTerminate', serviceId, cb: terminateCb }, serviceError, terminateCb);
    },
  };
}

import { realm } from './realm.ts';

/**
 * Runs `hook` once the plugin's code has been evaluated, before any event or command reaches it. Nothing waits for a
 * promise that it returns.
 */
export function onInit(hook: () => unknown): void {
  realm.__yeowInitCbs ??= [];
  realm.__yeowInitCbs.push(hook);
}

/**
 * Runs `hook` after the `onInit` hooks; at start-up, once every plugin has been found and started. Events and commands
 * can arrive while it awaits.
 *
 * @example
 * onLoad(async () => log.info('Running on', await getVersion()));
 */
export function onLoad(hook: () => unknown): void {
  realm.__yeowLoadCbs ??= [];
  realm.__yeowLoadCbs.push(hook);
}

/**
 * Runs `hook` when the plugin stops. A promise that it returns is awaited for up to 5 s, and game calls still work
 * meanwhile. Commands, event handlers and timers are removed for you.
 *
 * @example
 * onUnload(() => broadcast('The arena is closed.'));
 */
export function onUnload(hook: () => unknown): void {
  realm.__yeowUnloadCbs ??= [];
  realm.__yeowUnloadCbs.push(hook);
}

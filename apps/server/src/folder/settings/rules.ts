import { BlockList, isIPv6 } from 'node:net';
import type { Settings } from './declarations.ts';

/** A check on the values in force, made after overrides, so that `--set` can lift a refusal. */
export interface Rule {
  /** The message points at the first of these that the operator set. */
  readonly keys: readonly (keyof Settings)[];
  readonly outcome: 'warn' | 'refuse';
  /** Returns what is wrong, if anything. */
  check(settings: Settings): string | false;
}

export const rules: readonly Rule[] = [
  {
    keys: ['online-mode'],
    outcome: 'refuse',
    check: (settings) =>
      settings['online-mode'] && 'online-mode=true is not built: this version cannot verify accounts. Set it to false.',
  },
  {
    keys: ['white-list'],
    outcome: 'refuse',
    check: (settings) =>
      settings['white-list'] && 'white-list=true is not built: this version would let everyone in. Set it to false.',
  },
  {
    keys: ['server-ip'],
    outcome: 'refuse',
    check: ({ 'server-ip': host, 'allow-insecure-offline': allowed }) =>
      !allowed &&
      !isLoopback(host) &&
      `server-ip ${host} is open to other machines, and in offline mode anyone can join under any name, an ` +
        "operator's included. Use 127.0.0.1, or set allow-insecure-offline=true on a network that you trust.",
  },
  {
    keys: ['profile.backlog-threshold', 'profile.backlog-window-ticks'],
    outcome: 'refuse',
    check: ({ 'profile.backlog-threshold': threshold, 'profile.backlog-window-ticks': windowTicks }) =>
      threshold > windowTicks &&
      `profile.backlog-threshold (${threshold}) must not exceed profile.backlog-window-ticks (${windowTicks}).`,
  },
];

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return host.toLowerCase() === 'localhost' || loopback.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
}

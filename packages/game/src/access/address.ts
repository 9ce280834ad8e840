import { isIPv4, isIPv6, SocketAddress } from 'node:net';

/** The one spelling of an IP address, or undefined if the text is none. IPv4 within IPv6 becomes plain IPv4. */
export function normalAddress(text: string): string | undefined {
  const bare = text.trim().replace(/^\[(.*)\]$/, '$1');
  if (isIPv4(bare)) return bare;
  if (!isIPv6(bare)) return undefined;
  const { address } = new SocketAddress({ address: bare.replace(/%.*/, ''), family: 'ipv6' });
  return address.replace(/^::ffff:(?=\d+\.)/, '');
}

import ipaddr from 'ipaddr.js';
import { isIP } from 'node:net';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** The only part of IPv6 that is given out for the internet. */
const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');
/** Looks public, but every Azure machine finds its own host there. */
const AZURE_HOST = '168.63.129.16';

function isWithin(address: Address, [base, bits]: [Address, number]): boolean {
  return address.kind() === base.kind() && address.match(base, bits);
}

function networkOf(text: string): [Address, number] {
  if (text.includes('/')) return ipaddr.parseCIDR(text);
  const address = ipaddr.process(text);
  return [address, address.kind() === 'ipv4' ? 32 : 128];
}

function isPublic(address: Address): boolean {
  if (address.range() !== 'unicast') return false;
  return address.kind() === 'ipv6' ? isWithin(address, GLOBAL_UNICAST) : address.toString() !== AZURE_HOST;
}

/**
 * Whether a webhook may be sent to an address: a public one, or one in the operator's networks. IPv4 that is
 * mapped into IPv6 counts as itself. What is not an address in its usual spelling is refused.
 */
export function mayBeReached(text: string, networks: readonly string[] = []): boolean {
  if (!isIP(text) || !ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return isPublic(address) || networks.some((network) => isWithin(address, networkOf(network)));
}

/** Its name or address. `URL` has already turned spellings such as `0x7f.1` into the usual one. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

import { digest } from '@sandtable/server-platform';
import ipaddr from 'ipaddr.js';

/** What an address's use is kept under. One subscriber has a whole /64 of IPv6. */
export function addressKeyOf(address: string): string {
  const parsed = ipaddr.isValid(address) ? ipaddr.process(address) : undefined;
  const network = parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed?.toString();
  return digest(network ?? address).slice(0, 16);
}

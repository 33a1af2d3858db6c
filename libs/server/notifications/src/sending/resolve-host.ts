import { lookup, Resolver } from 'node:dns/promises';
import { isIP } from 'node:net';

/** Gives a host's addresses; an address gives itself. It rejects, or gives none, for an unknown host. */
export type ResolveHost = (host: string) => Promise<string[]>;

/** Answers that come at once, after which the system may still know the name. */
const NOT_IN_DNS = /^(ENOTFOUND|ENODATA|ECONNREFUSED)$/;

/**
 * Asks DNS directly, because the system's lookups share a few threads, which one slow name server could
 * fill. The system is asked only for what DNS does not know, such as the names in the hosts file.
 */
export const resolveByDns: ResolveHost = async (host) => {
  if (isIP(host)) return [host];
  const resolver = new Resolver({ timeout: 2000, tries: 2 });
  const answers = await Promise.allSettled([resolver.resolve4(host), resolver.resolve6(host)]);
  const found = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  const isUnknown = answers.every(
    (answer) => answer.status === 'rejected' && NOT_IN_DNS.test((answer.reason as { code: string }).code),
  );
  return isUnknown ? (await lookup(host, { all: true })).map(({ address }) => address) : found;
};

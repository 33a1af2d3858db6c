import { Inject, Injectable } from '@nestjs/common';
import { SERVER_OPTIONS, type Environment } from '@sandtable/server-platform';
import { hostOf, mayBeReached } from './addresses';
import { resolveByDns, type ResolveHost } from './resolve-host';

export interface DestinationOptions extends Pick<Environment, 'webhookNetworks'> {
  /** Finds where an address leads. */
  resolveHost?: ResolveHost;
}

export type Destination =
  { status: 'allowed'; addresses: string[] } | { status: 'refused' | 'unknown'; problem: string };

function whenAborted(signal: AbortSignal): Promise<string[]> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve([]);
    signal.addEventListener('abort', () => resolve([]), { once: true });
  });
}

/** The guard that keeps webhooks and pushes from being a way into the server's own network. */
@Injectable()
export class Destinations {
  constructor(@Inject(SERVER_OPTIONS) private readonly options: DestinationOptions) {}

  /** Whoever connects must use these very addresses: a second lookup could give others. */
  async of(url: URL, signal: AbortSignal): Promise<Destination> {
    const { resolveHost = resolveByDns, webhookNetworks } = this.options;
    const host = hostOf(url);
    const addresses = await Promise.race([resolveHost(host).catch(() => []), whenAborted(signal)]);
    if (addresses.length === 0) return { status: 'unknown', problem: `No address was found for ${host}.` };
    if (addresses.every((address) => mayBeReached(address, webhookNetworks))) {
      return { status: 'allowed', addresses };
    }
    const problem = `${host} is not on the public internet. Whoever runs this server can allow its network with WEBHOOK_NETWORKS.`;
    return { status: 'refused', problem };
  }
}

import { Injectable } from '@nestjs/common';
import { WebhookSettings } from '../webhook-settings';
import { hostOf, mayBeReached } from './addresses';

export type Destination =
  { status: 'allowed'; addresses: string[] } | { status: 'refused' | 'unknown'; problem: string };

function whenAborted(signal: AbortSignal): Promise<string[]> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve([]);
    signal.addEventListener('abort', () => resolve([]), { once: true });
  });
}

/** The guard that keeps webhooks from being a way into the server's own network. */
@Injectable()
export class Destinations {
  constructor(private readonly settings: WebhookSettings) {}

  /** Whoever connects must use these very addresses: a second lookup could give others. */
  async of(url: URL, signal: AbortSignal): Promise<Destination> {
    const { resolveHost, webhookNetworks } = this.settings;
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

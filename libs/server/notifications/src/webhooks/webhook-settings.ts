import { Inject, Injectable } from '@nestjs/common';
import { SERVER_OPTIONS, type Environment } from '@sandtable/server-platform';
import { resolveByDns, type ResolveHost } from './resolve-host';
import { WEBHOOK_TIMES, type WebhookTimes } from './limits';

export interface WebhookOptions extends Pick<Environment, 'webhooks' | 'webhookNetworks'> {
  /** Finds where a webhook's address leads. */
  resolveHost?: ResolveHost;
  webhookTimes?: Partial<WebhookTimes>;
}

/** The options, with their defaults. */
@Injectable()
export class WebhookSettings {
  readonly webhooks: boolean;
  readonly webhookNetworks: readonly string[];
  readonly webhookTimes: WebhookTimes;
  readonly resolveHost: ResolveHost;

  constructor(@Inject(SERVER_OPTIONS) options: WebhookOptions) {
    this.webhooks = options.webhooks ?? true;
    this.webhookNetworks = options.webhookNetworks ?? [];
    this.webhookTimes = { ...WEBHOOK_TIMES, ...options.webhookTimes };
    this.resolveHost = options.resolveHost ?? resolveByDns;
  }
}

import { Inject, Injectable } from '@nestjs/common';
import { SERVER_OPTIONS, type Environment } from '@sandtable/server-platform';
import type { DestinationOptions } from '../sending/destinations';
import { WEBHOOK_TIMES, type WebhookTimes } from './limits';

export interface WebhookOptions extends Pick<Environment, 'webhooks'>, DestinationOptions {
  webhookTimes?: Partial<WebhookTimes>;
}

/** The options, with their defaults. */
@Injectable()
export class WebhookSettings {
  readonly webhooks: boolean;
  readonly webhookTimes: WebhookTimes;

  constructor(@Inject(SERVER_OPTIONS) options: WebhookOptions) {
    this.webhooks = options.webhooks ?? true;
    this.webhookTimes = { ...WEBHOOK_TIMES, ...options.webhookTimes };
  }
}

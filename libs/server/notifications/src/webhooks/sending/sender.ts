import { Injectable } from '@nestjs/common';
import { Repeater, type Background } from '@sandtable/server-platform';
import { Dispatcher } from '../../sending/dispatcher';
import { WebhookSettings } from '../webhook-settings';
import { WEBHOOK_LIMITS } from '../limits';
import { Deliverer } from './deliverer';
import { Outbox, type Claim } from './outbox';

/** Works through the outbox: one delivery at a time for each webhook, and many webhooks side by side. */
@Injectable()
export class WebhookSender implements Background {
  private dispatcher: Dispatcher<Claim> | undefined;
  private pruning: Repeater | undefined;

  constructor(
    private readonly outbox: Outbox,
    private readonly deliverer: Deliverer,
    private readonly settings: WebhookSettings,
  ) {}

  start(): void {
    const { webhooks, webhookTimes } = this.settings;
    this.pruning = new Repeater(() => this.outbox.prune(), webhookTimes.pruningMs);
    if (!webhooks) return;
    this.dispatcher = new Dispatcher({
      atOnce: WEBHOOK_LIMITS.deliveriesAtOnce,
      pollMs: webhookTimes.pollMs,
      claim: (most) => this.outbox.claim(most),
      deliver: (claim, cancelling) => this.deliverer.deliver(claim, cancelling),
    });
  }

  async stop(): Promise<void> {
    await Promise.all([this.dispatcher?.stop(), this.pruning?.stop()]);
  }

  /** Starts what is due. It never rejects. */
  async wake(): Promise<void> {
    await this.dispatcher?.wake();
  }
}

import { Injectable } from '@nestjs/common';
import { finishesWithin, Repeater, reportFault, type Background } from '@sandtable/server-platform';
import { WebhookSettings } from '../webhook-settings';
import { WEBHOOK_LIMITS } from '../limits';
import { Deliverer } from './deliverer';
import { Outbox, type Claim } from './outbox';

/** Each claim costs a few queries at once, and orders must get in between. */
const CLAIMS_AT_ONCE = 8;
/** How long a stopping server waits for answers. */
const GRACE_MS = 1000;

/** Works through the outbox: one delivery at a time for each webhook, and many webhooks side by side. */
@Injectable()
export class WebhookSender implements Background {
  private readonly underWay = new Map<AbortController, Promise<void>>();
  private repeaters: Repeater[] = [];
  private isSending = false;
  private looking: Promise<void> | undefined;
  private mayBeMore = false;

  constructor(
    private readonly outbox: Outbox,
    private readonly deliverer: Deliverer,
    private readonly settings: WebhookSettings,
  ) {}

  start(): void {
    const { webhooks, webhookTimes } = this.settings;
    this.isSending = webhooks;
    this.repeaters = [
      new Repeater(() => this.wake(), webhookTimes.pollMs),
      new Repeater(() => this.outbox.prune(), webhookTimes.pruningMs),
    ];
  }

  async stop(): Promise<void> {
    this.isSending = false;
    await Promise.all([this.looking, ...this.repeaters.map((repeater) => repeater.stop())]);
    const finished = Promise.all(this.underWay.values());
    await finishesWithin(GRACE_MS, finished);
    for (const cancelling of this.underWay.keys()) cancelling.abort();
    await finished;
  }

  /** Starts what is due. It never rejects. */
  wake(): Promise<void> {
    this.mayBeMore = true;
    return (this.looking ??= this.look()
      .catch(reportFault)
      .finally(() => (this.looking = undefined)));
  }

  private async look(): Promise<void> {
    while (this.isSending && this.mayBeMore) {
      this.mayBeMore = false;
      const room = Math.min(CLAIMS_AT_ONCE, WEBHOOK_LIMITS.deliveriesAtOnce - this.underWay.size);
      const claims = room > 0 ? await this.outbox.claim(room) : [];
      for (const claim of claims) this.begin(claim);
      if (claims.length === CLAIMS_AT_ONCE) this.mayBeMore = true;
    }
  }

  private begin(claim: Claim): void {
    const cancelling = new AbortController();
    const done = (): void => {
      this.underWay.delete(cancelling);
      void this.wake();
    };
    this.underWay.set(cancelling, this.deliverer.deliver(claim, cancelling).catch(reportFault).finally(done));
  }
}

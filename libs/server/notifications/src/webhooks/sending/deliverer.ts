import { Injectable } from '@nestjs/common';
import { Metrics } from '@sandtable/server-platform';
import { WebhookSettings } from '../webhook-settings';
import { attemptWithin, outcomeOfFault, unanswered, type AttemptOutcome } from '../../sending/attempts';
import { Destinations } from '../../sending/destinations';
import { outcomeOfError } from '../../sending/http-outcomes';
import { post } from '../../sending/post';
import { Messages, type WebhookRequest } from '../messages/messages';
import { Outbox, type Claim, type Job } from './outbox';
import { signedHeaders } from './signing';
import { outcomeOfAnswer } from './attempt-outcome';

/** Makes one attempt at one delivery. It holds no database connection while it waits for the receiver. */
@Injectable()
export class Deliverer {
  private readonly count: (outcome: 'delivered' | 'retrying' | 'failed' | 'withdrawn') => void;

  constructor(
    private readonly outbox: Outbox,
    private readonly messages: Messages,
    private readonly destinations: Destinations,
    private readonly settings: WebhookSettings,
    metrics: Metrics,
  ) {
    const help = 'Attempts at webhook deliveries, by what came of them.';
    const counter = metrics.counter('webhook_deliveries_total', help, ['outcome']);
    this.count = (outcome) => counter.inc({ outcome });
  }

  /** An attempt that `cancelling` cuts short is not logged, and is made again. */
  async deliver(claim: Claim, cancelling: AbortController): Promise<void> {
    const startedAt = Date.now();
    const job = await this.outbox.jobOf(claim);
    const outcome = job && (await this.attempt(job, cancelling).catch(outcomeOfFault));
    if (job && outcome) {
      const status = await this.outbox.record(claim, job, outcome, startedAt);
      this.count(status === 'pending' ? 'retrying' : status);
    } else {
      await this.outbox.release(claim);
    }
  }

  private async attempt(job: Job, cancelling: AbortController): Promise<AttemptOutcome | undefined> {
    const request = await this.messages.requestOf(job.webhook, job.delivery);
    if (!request) {
      await this.outbox.withdraw(job.delivery);
      this.count('withdrawn');
      return undefined;
    }
    const { answerMs } = this.settings.webhookTimes;
    return attemptWithin(answerMs, cancelling, (signal) => this.send(job, request, signal));
  }

  private async send(
    { webhook, delivery }: Job,
    request: WebhookRequest,
    signal: AbortSignal,
  ): Promise<AttemptOutcome> {
    const destination = await this.destinations.of(request.url, signal);
    if (destination.status !== 'allowed') return unanswered(destination.problem);
    const headers = {
      ...signedHeaders(webhook, delivery.id, request.body),
      'content-type': 'application/json',
    };
    return post({ ...request, headers, addresses: destination.addresses, signal }).then(
      (answer) => outcomeOfAnswer(answer, webhook.format),
      outcomeOfError,
    );
  }
}

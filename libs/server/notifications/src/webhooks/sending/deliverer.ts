import { Injectable } from '@nestjs/common';
import { isDatabaseDown, Metrics, reportFault } from '@sandtable/server-platform';
import { WebhookSettings } from '../webhook-settings';
import { Destinations } from '../destinations/destinations';
import { Messages, type WebhookRequest } from '../messages/messages';
import { Outbox, type Claim, type Job } from './outbox';
import { post } from './post';
import { signedHeaders } from './signing';
import { unanswered, outcomeOfAnswer, outcomeOfError, type AttemptOutcome } from './attempt-outcome';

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
    const { signal } = cancelling;
    const tooSlow = unanswered(`No answer came within ${answerMs / 1000} seconds.`);
    const timer = setTimeout(() => cancelling.abort(tooSlow), answerMs);
    const outcome = await this.send(job, request, signal).finally(() => clearTimeout(timer));
    if (outcome.status !== null || !signal.aborted) return outcome;
    return signal.reason === tooSlow ? tooSlow : undefined;
  }

  private async send(
    { webhook, delivery }: Job,
    request: WebhookRequest,
    signal: AbortSignal,
  ): Promise<AttemptOutcome> {
    const destination = await this.destinations.of(request.url, signal);
    if (destination.status !== 'allowed') return unanswered(destination.problem);
    const headers = signedHeaders(webhook, delivery.id, request.body);
    return post({ ...request, headers, addresses: destination.addresses, signal }).then(
      (answer) => outcomeOfAnswer(answer, webhook.format),
      outcomeOfError,
    );
  }
}

/** A message that cannot be written counts as a failure, or it would stand before the others for ever. */
function outcomeOfFault(error: unknown): AttemptOutcome {
  if (isDatabaseDown(error)) throw error;
  reportFault(error);
  return unanswered("Sandtable could not write this message. The server's log says why.");
}

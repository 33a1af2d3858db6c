import { Injectable } from '@nestjs/common';
import { Database, queryPrepared } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { spread, type AttemptOutcome } from '../../sending/attempts';
import { WebhookSettings } from '../webhook-settings';
import { pauseUnauthorised } from '../unauthorised';
import { WEBHOOK_LIMITS } from '../limits';
import { DeliveryRow, WebhookRow } from '../webhooks.entities';
import type { DeliveryAttempt, DeliveryStatus, PauseCause } from '../webhooks.shapes';

/** The right to send one delivery to a webhook. No other process has it, unless this one takes too long. */
export interface Claim {
  webhookId: string;
  deliveryId: string;
  lease: string;
}

export interface Job {
  webhook: WebhookRow;
  delivery: DeliveryRow;
}

const CLAIM = `
  WITH chosen AS (
    SELECT webhook.id, next.id AS delivery_id FROM webhook, LATERAL (
      SELECT id, due_at FROM webhook_delivery
      WHERE webhook_id = webhook.id AND due_at <= now() ORDER BY due_at LIMIT 1) AS next
    WHERE webhook.id = ANY(ARRAY(SELECT DISTINCT webhook_id FROM webhook_delivery WHERE due_at <= now()))
      AND pause_cause IS NULL AND (busy_until IS NULL OR busy_until <= now())
    ORDER BY busy_until NULLS FIRST LIMIT $1 FOR NO KEY UPDATE OF webhook SKIP LOCKED),
  claimed AS (
    UPDATE webhook SET lease = gen_random_uuid(), busy_until = now() + $2 * interval '1 millisecond'
    FROM chosen WHERE webhook.id = chosen.id RETURNING webhook.id, delivery_id, lease)
  SELECT id AS "webhookId", delivery_id AS "deliveryId", lease FROM claimed`;

/** Each of these skips what another transaction holds, and leaves it for the next time. */
const PRUNING = [
  `DELETE FROM webhook_delivery WHERE id IN (
     SELECT id FROM webhook_delivery
     WHERE coalesce(due_at, created_at) < now() - interval '${WEBHOOK_LIMITS.logDays} days' OR id IN (
       SELECT old.id FROM webhook, LATERAL (
         SELECT id FROM webhook_delivery WHERE webhook_id = webhook.id AND due_at IS NULL
         ORDER BY created_at DESC, id DESC OFFSET ${WEBHOOK_LIMITS.loggedDeliveries}) AS old)
     FOR UPDATE SKIP LOCKED)`,
  `UPDATE webhook SET old_secret = NULL, old_secret_until = NULL WHERE id IN (
     SELECT id FROM webhook WHERE old_secret_until < now() FOR NO KEY UPDATE SKIP LOCKED)`,
];

/** The sender's side of the tables. Its statements are short, and nothing is held between them. */
@Injectable()
export class Outbox {
  constructor(
    private readonly database: Database,
    private readonly settings: WebhookSettings,
  ) {}

  /** The oldest due delivery of each free webhook; those that have been free for longest come first. */
  claim(most: number): Promise<Claim[]> {
    return queryPrepared(this.database.manager, CLAIM, [most, this.settings.webhookTimes.leaseMs]);
  }

  /** Nothing if it has been paused, deleted or sent since it was chosen. */
  async jobOf({ webhookId, deliveryId }: Claim): Promise<Job | undefined> {
    const { manager } = this.database;
    await pauseUnauthorised(manager, { id: webhookId });
    const webhook = await manager.findOneBy(WebhookRow, { id: webhookId });
    const delivery = await manager.findOneBy(DeliveryRow, { id: deliveryId, status: 'pending' });
    return webhook && !webhook.pauseCause && delivery ? { webhook, delivery } : undefined;
  }

  /** One that was never tried leaves no line in the log. */
  async withdraw({ id, attempts }: DeliveryRow): Promise<void> {
    const { manager } = this.database;
    if (attempts.length === 0) await manager.delete(DeliveryRow, { id });
    else await manager.update(DeliveryRow, { id }, { status: 'withdrawn', dueAt: null });
  }

  /** Says whether the claim was still good. */
  async release({ webhookId, lease }: Claim, waitMs = 0, manager = this.database.manager): Promise<boolean> {
    const [, affected] = await manager.query<[unknown, number]>(
      `UPDATE webhook SET lease = NULL, busy_until = now() + $3 * interval '1 millisecond'
       WHERE id = $1 AND lease = $2`,
      [webhookId, lease, waitMs],
    );
    return affected > 0;
  }

  /** Logs an attempt, decides what follows it, and releases the claim. */
  async record(claim: Claim, job: Job, outcome: AttemptOutcome, startedAt: number): Promise<DeliveryStatus> {
    const { retriesMs, longestRetryAfterMs } = this.settings.webhookTimes;
    const { delivery } = job;
    const { waitMs: askedMs, isGone, ...heard } = outcome;
    const waitMs = Math.min(askedMs ?? 0, longestRetryAfterMs);
    // Whoever asks for a ping is watching, and wants one answer.
    const usualMs = isGone || delivery.facts.event === 'ping' ? undefined : retriesMs[delivery.failures];
    const status = !heard.problem ? 'delivered' : usualMs === undefined ? 'failed' : 'pending';
    const attempt: DeliveryAttempt = { at: startedAt, durationMs: Date.now() - startedAt, ...heard };
    const attempts = [...delivery.attempts, attempt].slice(-WEBHOOK_LIMITS.loggedAttempts);
    // A receiver that names its time gets the same delivery first when that has passed.
    const retryMs = status === 'pending' && waitMs === 0 ? spread(usualMs ?? 0) : null;

    await this.database.manager.transaction(async (manager) => {
      if (!(await this.release(claim, waitMs, manager))) return;
      await manager.query(
        `UPDATE webhook_delivery SET status = $2, attempts = $3, failures = failures + ($2 <> 'delivered')::int,
           due_at = CASE $2 WHEN 'pending' THEN coalesce(now() + $4 * interval '1 millisecond', due_at) END
         WHERE id = $1 AND (status = 'pending' OR $2 = 'delivered')`,
        [delivery.id, status, JSON.stringify(attempts), retryMs],
      );
      if (status === 'delivered')
        await manager.update(WebhookRow, claim.webhookId, { deliveredAt: new Date() });
      if (status === 'failed') await this.pauseIfDead(manager, job, isGone);
    });
    return status;
  }

  async prune(): Promise<void> {
    for (const statement of PRUNING) await this.database.manager.query(statement);
  }

  private async pauseIfDead(
    manager: EntityManager,
    { webhook, delivery }: Job,
    isGone = false,
  ): Promise<void> {
    const hasWorkedSince = webhook.deliveredAt !== null && webhook.deliveredAt > delivery.createdAt;
    if (!isGone && (hasWorkedSince || delivery.facts.event === 'ping')) return;
    const pauseCause: PauseCause = isGone ? 'gone' : 'failing';
    // Its owner may have mended the address meanwhile.
    await manager.update(WebhookRow, { id: webhook.id, url: webhook.url }, { pauseCause });
  }
}

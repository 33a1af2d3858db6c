import { Injectable } from '@nestjs/common';
import type { Caller } from '@sandtable/server-identity';
import {
  allOrNothing,
  conflict,
  Database,
  newestFirstPage,
  notFound,
  RateLimits,
  type Connection,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { WebhookSettings } from './webhook-settings';
import { findNewest } from './find-newest';
import { pauseUnauthorised } from './unauthorised';
import { pathOf } from './facts';
import { WebhookSender } from './sending/sender';
import { DeliveryRow, WebhookRow } from './webhooks.entities';
import { TURNED_OFF } from './webhooks.service';
import type { Delivery } from './webhooks.shapes';

function deliveryOf({ id, facts, createdAt, status, dueAt, attempts }: DeliveryRow): Delivery {
  return {
    id,
    status,
    attempts,
    createdAt: createdAt.getTime(),
    nextAttemptAt: dueAt?.getTime() ?? null,
    ...(facts.event === 'ping' ? { event: null, path: null } : { event: facts.event, path: pathOf(facts) }),
  };
}

/** A webhook's delivery log, and the deliveries that its owner asks for. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly database: Database,
    private readonly sender: WebhookSender,
    private readonly rates: RateLimits,
    private readonly settings: WebhookSettings,
  ) {}

  list(webhookId: string, page: ForwardPage): Promise<Connection<Delivery>> {
    return newestFirstPage(
      page,
      (after, limit) => findNewest(this.database.manager, DeliveryRow, { webhookId }, after, limit),
      deliveryOf,
    );
  }

  ping(caller: Caller, webhookId: string): Promise<Delivery | Failure> {
    const id = randomUUID();
    return this.queue(caller, { id, webhookId }, (manager) =>
      manager.insert(DeliveryRow, { id, webhookId, facts: { event: 'ping' } }),
    );
  }

  /** It keeps its id, and gets the whole series of retries again. */
  async resend(caller: Caller, id: string): Promise<Delivery | Failure> {
    const row = await this.database.manager.findOneBy(DeliveryRow, { id });
    if (!row) return notFound('delivery');
    return this.queue(caller, row, (manager) =>
      manager.update(DeliveryRow, { id }, { status: 'pending', dueAt: () => 'now()', failures: 0 }),
    );
  }

  private async queue(
    caller: Caller,
    { id, webhookId }: Pick<DeliveryRow, 'id' | 'webhookId'>,
    write: (manager: EntityManager) => Promise<unknown>,
  ): Promise<Delivery | Failure> {
    if (!this.settings.webhooks) return TURNED_OFF;
    await this.rates.spend('webhooks', caller);
    await pauseUnauthorised(this.database.manager, { id: webhookId });
    const queued = await allOrNothing(this.database.manager, async (manager) => {
      const lock = { mode: 'for_key_share' } as const;
      const webhook = await manager.findOne(WebhookRow, { where: { id: webhookId }, lock });
      if (!webhook) return notFound('webhook');
      if (webhook.pauseCause) return conflict('webhook-paused', 'This webhook is paused. Resume it first.');
      await write(manager);
      const row = await manager.findOneBy(DeliveryRow, { id });
      return row ? deliveryOf(row) : notFound('delivery');
    });
    void this.sender.wake();
    return queued;
  }
}

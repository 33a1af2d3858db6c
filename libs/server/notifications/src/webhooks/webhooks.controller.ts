import { Controller, Param } from '@nestjs/common';
import { Allow, anyAccount, CLUB, CurrentCaller, organiserOf, type Caller } from '@sandtable/server-identity';
import {
  CheckedBody,
  CheckedQuery,
  deletedSchema,
  editQuerySchema,
  ExpectedRevision,
  forwardPageSchema,
  Operation,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type FailureKind,
  type ForwardPage,
} from '@sandtable/server-platform';
import { Deliveries } from './deliveries.service';
import { deliveryOwner, webhookOwner } from './permissions';
import { Webhooks } from './webhooks.service';
import * as shapes from './webhooks.shapes';
import type { Delivery, IssuedWebhook, NewWebhook, Webhook, WebhookChanges } from './webhooks.shapes';

const failures: FailureKind[] = ['NotFound', 'Forbidden'];
const orConflict: FailureKind[] = ['Conflict', ...failures];
const listing = { query: forwardPageSchema, answer: shapes.webhookConnectionSchema, failures };
const creating = {
  body: shapes.newWebhookSchema,
  answer: shapes.issuedWebhookSchema,
  status: 201,
  failures: orConflict,
};
const queueing = { answer: shapes.deliverySchema, status: 202, failures: orConflict };

@Controller()
export class WebhooksController {
  constructor(
    private readonly service: Webhooks,
    private readonly deliveries: Deliveries,
  ) {}

  @Allow(anyAccount, { scope: 'webhooks' })
  @Operation('GET /api/v1/webhooks', 'Your own webhooks, newest first.', listing)
  webhooks(@CurrentCaller() caller: Caller, @CheckedQuery() page: ForwardPage): Promise<Connection<Webhook>> {
    return this.service.list(caller, undefined, page);
  }

  @Allow(anyAccount, { scope: 'webhooks' })
  @Operation('POST /api/v1/webhooks', 'Adds a webhook for your own battles and games.', creating)
  createWebhook(
    @CurrentCaller() caller: Caller,
    @CheckedBody() input: NewWebhook,
  ): Promise<IssuedWebhook | Failure> {
    return this.service.create(caller, undefined, input);
  }

  @Allow(organiserOf(CLUB), { scope: 'webhooks' })
  @Operation('GET /api/v1/clubs/:id/webhooks', "For an organiser: a club's webhooks, newest first.", listing)
  clubWebhooks(
    @CurrentCaller() caller: Caller,
    @Param('id') club: string,
    @CheckedQuery() page: ForwardPage,
  ): Promise<Connection<Webhook>> {
    return this.service.list(caller, club, page);
  }

  @Allow(organiserOf(CLUB), { scope: 'webhooks' })
  @Operation(
    'POST /api/v1/clubs/:id/webhooks',
    "For an organiser: adds a webhook for what a club's members may see.",
    creating,
  )
  createClubWebhook(
    @CurrentCaller() caller: Caller,
    @Param('id') club: string,
    @CheckedBody() input: NewWebhook,
  ): Promise<IssuedWebhook | Failure> {
    return this.service.create(caller, club, input);
  }

  @Allow(webhookOwner(), { scope: 'webhooks' })
  @Operation('GET /api/v1/webhooks/:id', 'One webhook.', { answer: shapes.webhookSchema })
  webhook(@Param('id') id: string): Promise<Webhook | Failure> {
    return this.service.get(id);
  }

  @Allow(webhookOwner(), { scope: 'webhooks' })
  @Operation('PUT /api/v1/webhooks/:id', 'Changes, pauses or resumes a webhook.', {
    query: editQuerySchema,
    body: shapes.webhookChangesSchema,
    answer: shapes.webhookSchema,
    failures: orConflict,
  })
  updateWebhook(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() changes: WebhookChanges,
    @ExpectedRevision() expected: Expected,
  ): Promise<Webhook | Failure> {
    return this.service.update(caller, id, changes, expected);
  }

  @Allow(webhookOwner(), { scope: 'webhooks' })
  @Operation('DELETE /api/v1/webhooks/:id', 'Deletes a webhook with its log.', { answer: deletedSchema })
  deleteWebhook(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Deleted | Failure> {
    return this.service.delete(caller, id);
  }

  @Allow(webhookOwner(), { scope: 'webhooks' })
  @Operation(
    'POST /api/v1/webhooks/:id/secret',
    'Gives a webhook a new secret. The old one signs as well for a day.',
    { answer: shapes.issuedWebhookSchema },
  )
  rotateWebhookSecret(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
  ): Promise<IssuedWebhook | Failure> {
    return this.service.rotateSecret(caller, id);
  }

  @Allow(webhookOwner(), { scope: 'webhooks' })
  @Operation('POST /api/v1/webhooks/:id/ping', 'Queues a test, which is tried once.', queueing)
  pingWebhook(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Delivery | Failure> {
    return this.deliveries.ping(caller, id);
  }

  @Allow(webhookOwner(), { scope: 'webhooks' })
  @Operation('GET /api/v1/webhooks/:id/deliveries', "A webhook's delivery log, newest first.", {
    query: forwardPageSchema,
    answer: shapes.deliveryConnectionSchema,
  })
  webhookDeliveries(
    @Param('id') id: string,
    @CheckedQuery() page: ForwardPage,
  ): Promise<Connection<Delivery>> {
    return this.deliveries.list(id, page);
  }

  @Allow(deliveryOwner, { scope: 'webhooks' })
  @Operation(
    'POST /api/v1/webhook-deliveries/:id/resend',
    'Queues a delivery again, under the same id.',
    queueing,
  )
  resendWebhookDelivery(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
  ): Promise<Delivery | Failure> {
    return this.deliveries.resend(caller, id);
  }
}

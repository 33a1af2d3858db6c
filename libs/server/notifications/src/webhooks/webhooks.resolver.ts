import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Allow, anyAccount, CLUB, CurrentCaller, organiserOf, type Caller } from '@sandtable/server-identity';
import {
  CheckedArgs,
  CheckedInput,
  ExpectedRevision,
  forwardPageSchema,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { Deliveries } from './deliveries.service';
import { deliveryOwner, webhookOwner } from './permissions';
import { Webhooks } from './webhooks.service';
import { newWebhookSchema, webhookChangesSchema } from './webhooks.shapes';
import type { Delivery, IssuedWebhook, NewWebhook, Webhook, WebhookChanges } from './webhooks.shapes';

@Resolver()
export class WebhooksResolver {
  constructor(
    private readonly service: Webhooks,
    private readonly deliveries: Deliveries,
  ) {}

  @Allow(anyAccount, { scope: 'webhooks' })
  @Query()
  webhooks(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<Webhook>> {
    return this.service.list(caller, undefined, page);
  }

  @Allow(organiserOf(CLUB, 'club'), { scope: 'webhooks' })
  @Query()
  clubWebhooks(
    @CurrentCaller() caller: Caller,
    @Args('club') club: string,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<Webhook>> {
    return this.service.list(caller, club, page);
  }

  @Allow(webhookOwner(), { scope: 'webhooks' })
  @Query()
  webhook(@Args('id') id: string): Promise<Webhook | Failure> {
    return this.service.get(id);
  }

  @Allow(webhookOwner('webhook'), { scope: 'webhooks' })
  @Query()
  webhookDeliveries(
    @Args('webhook') id: string,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<Delivery>> {
    return this.deliveries.list(id, page);
  }

  @Allow(anyAccount, { scope: 'webhooks' })
  @Mutation()
  createWebhook(
    @CurrentCaller() caller: Caller,
    @CheckedInput(newWebhookSchema) input: NewWebhook,
  ): Promise<IssuedWebhook | Failure> {
    return this.service.create(caller, undefined, input);
  }

  @Allow(organiserOf(CLUB, 'club'), { scope: 'webhooks' })
  @Mutation()
  createClubWebhook(
    @CurrentCaller() caller: Caller,
    @Args('club') club: string,
    @CheckedInput(newWebhookSchema) input: NewWebhook,
  ): Promise<IssuedWebhook | Failure> {
    return this.service.create(caller, club, input);
  }

  @Allow(webhookOwner(), { scope: 'webhooks' })
  @Mutation()
  updateWebhook(
    @CurrentCaller() caller: Caller,
    @Args('id') id: string,
    @CheckedInput(webhookChangesSchema) changes: WebhookChanges,
    @ExpectedRevision() expected: Expected,
  ): Promise<Webhook | Failure> {
    return this.service.update(caller, id, changes, expected);
  }

  @Allow(webhookOwner(), { scope: 'webhooks' })
  @Mutation()
  rotateWebhookSecret(
    @CurrentCaller() caller: Caller,
    @Args('id') id: string,
  ): Promise<IssuedWebhook | Failure> {
    return this.service.rotateSecret(caller, id);
  }

  @Allow(webhookOwner(), { scope: 'webhooks' })
  @Mutation()
  deleteWebhook(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<Deleted | Failure> {
    return this.service.delete(caller, id);
  }

  @Allow(webhookOwner(), { scope: 'webhooks' })
  @Mutation()
  pingWebhook(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<Delivery | Failure> {
    return this.deliveries.ping(caller, id);
  }

  @Allow(deliveryOwner, { scope: 'webhooks' })
  @Mutation()
  resendWebhookDelivery(
    @CurrentCaller() caller: Caller,
    @Args('id') id: string,
  ): Promise<Delivery | Failure> {
    return this.deliveries.resend(caller, id);
  }
}

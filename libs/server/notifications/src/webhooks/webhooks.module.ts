import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { Deliveries } from './deliveries.service';
import { Destinations } from './destinations/destinations';
import { BattleMessages } from './messages/battle-messages';
import { CompetitionMessages } from './messages/competition-messages';
import { Messages } from './messages/messages';
import { Courier } from './sending/courier';
import { Outbox } from './sending/outbox';
import { Sender } from './sending/sender';
import { WebhookSubscriber } from './sending/webhook-subscriber';
import { WebhooksController } from './webhooks.controller';
import { webhooksGraphql } from './webhooks.graphql';
import { WebhooksResolver } from './webhooks.resolver';
import { Webhooks } from './webhooks.service';

@Global()
@Module({
  controllers: [WebhooksController],
  providers: [
    Webhooks,
    Deliveries,
    WebhooksResolver,
    Destinations,
    Messages,
    BattleMessages,
    CompetitionMessages,
    WebhookSubscriber,
    Outbox,
    Courier,
    Sender,
  ],
  exports: [
    Webhooks,
    Deliveries,
    Destinations,
    Messages,
    BattleMessages,
    CompetitionMessages,
    Outbox,
    Courier,
    Sender,
  ],
})
@GraphqlSchema(webhooksGraphql)
export class WebhooksModule {}

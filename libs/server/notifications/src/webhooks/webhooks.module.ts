import { Module } from '@nestjs/common';
import { BattleStoreModule, RefereeModule } from '@sandtable/server-battles';
import { CompetitionCoreModule } from '@sandtable/server-competitions';
import { HooksModule } from '@sandtable/server-identity';
import { GraphqlSchema } from '@sandtable/server-platform';
import { Deliveries } from './deliveries.service';
import { Destinations } from '../sending/destinations';
import { BattleMessages } from './messages/battle-messages';
import { ClubMessages } from './messages/club-messages';
import { CompetitionMessages } from './messages/competition-messages';
import { Messages } from './messages/messages';
import { Deliverer } from './sending/deliverer';
import { Outbox } from './sending/outbox';
import { WebhookSender } from './sending/sender';
import { WebhookSubscriber } from './sending/webhook-subscriber';
import { WebhookSettings } from './webhook-settings';
import { WebhooksController } from './webhooks.controller';
import { webhooksGraphql } from './webhooks.graphql';
import { WebhooksResolver } from './webhooks.resolver';
import { Webhooks } from './webhooks.service';

/** Webhooks, their outbox, and sending from it. */
@Module({
  imports: [BattleStoreModule, CompetitionCoreModule, HooksModule, RefereeModule],
  controllers: [WebhooksController],
  providers: [
    BattleMessages,
    ClubMessages,
    CompetitionMessages,
    Deliverer,
    Deliveries,
    Destinations,
    Messages,
    Outbox,
    WebhookSender,
    WebhookSettings,
    WebhookSubscriber,
    Webhooks,
    WebhooksResolver,
  ],
})
@GraphqlSchema(webhooksGraphql)
export class WebhooksModule {}

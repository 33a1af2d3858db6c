import type { Feature } from '../../../platform/src/common/feature';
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
import { webhookData } from './webhooks.data';
import { webhooksGraphql } from './webhooks.graphql';
import { WebhooksResolver } from './webhooks.resolver';
import { Webhooks } from './webhooks.service';

export const webhooksFeature: Feature = {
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
  graphql: [webhooksGraphql],
  background: [Sender],
  personalData: [webhookData],
};

import type { SchemaPart } from '@sandtable/server-platform';
import * as shapes from './webhooks.shapes';

const ID = `"The webhook's id." id: ID!`;

export const webhooksGraphql: SchemaPart = {
  outputs: [shapes.webhookConnectionSchema, shapes.issuedWebhookSchema, shapes.deliveryConnectionSchema],
  inputs: [shapes.newWebhookSchema, shapes.webhookChangesSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "The caller's own webhooks, newest first."
      webhooks(first: Int, after: String): WebhooksOutcome!
      "For an organiser: a club's webhooks, newest first."
      clubWebhooks(club: ID!, first: Int, after: String): WebhooksOutcome!
      "One of the caller's webhooks, or of a club that they organise."
      webhook(${ID}): WebhookOutcome!
      "A webhook's delivery log, newest first."
      webhookDeliveries("The webhook's id." webhook: ID!, first: Int, after: String): WebhookDeliveriesOutcome!
    }

    extend type Mutation {
      "Adds a webhook for the caller's own battles and games."
      createWebhook(input: NewWebhookInput!): IssueWebhookOutcome!
      "For an organiser: adds a webhook for what a club's members may see."
      createClubWebhook(club: ID!, input: NewWebhookInput!): IssueWebhookOutcome!
      "Changes, pauses or resumes a webhook."
      updateWebhook(${ID}, input: WebhookChangesInput!, expectedRevision: String): WebhookOutcome!
      "Gives a webhook a new secret. The old one signs as well for a day."
      rotateWebhookSecret(${ID}): IssueWebhookOutcome!
      "Deletes a webhook with its log."
      deleteWebhook(${ID}): DeleteOutcome!
      "Queues a test, which is tried once."
      pingWebhook(${ID}): WebhookDeliveryOutcome!
      "Queues a delivery again, under the same id."
      resendWebhookDelivery("The delivery's id." id: ID!): WebhookDeliveryOutcome!
    }

    "A page of webhooks."
    union WebhooksOutcome = WebhookConnection | NotFound | Forbidden
    "A webhook, or why not."
    union WebhookOutcome = Webhook | Conflict | NotFound | Forbidden
    "A webhook with its new secret, or why not."
    union IssueWebhookOutcome = IssuedWebhook | Conflict | NotFound | Forbidden
    "A page of a delivery log."
    union WebhookDeliveriesOutcome = WebhookDeliveryConnection | NotFound | Forbidden
    "A queued delivery, or why not."
    union WebhookDeliveryOutcome = WebhookDelivery | Conflict | NotFound | Forbidden
  `,
};

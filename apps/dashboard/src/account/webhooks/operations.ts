import { graphql, type ResultOf, type VariablesOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';

const WebhookList = graphql(`
  fragment WebhookList on WebhooksOutcome {
    __typename
    ... on WebhookConnection {
      edges {
        node {
          id
          clubId
          name
          url
          format
          events
          turnDelaySeconds
          paused
          revision
          pauseCause
          endsWithToken
          deliveredAt
        }
      }
    }
    ... on Failure {
      message
    }
  }
`);

/** An owner's webhooks always fit on one page. */
export const Webhooks = graphql(
  `
    query Webhooks($club: ID!, $ofClub: Boolean!) {
      webhooks @skip(if: $ofClub) {
        ...WebhookList
      }
      clubWebhooks(club: $club) @include(if: $ofClub) {
        ...WebhookList
      }
    }
  `,
  [WebhookList],
);

export const WebhookDeliveries = graphql(`
  query WebhookDeliveries($webhook: ID!, $after: String) {
    webhookDeliveries(webhook: $webhook, first: 10, after: $after) {
      __typename
      ... on WebhookDeliveryConnection {
        pageInfo {
          hasNextPage
          endCursor
        }
        edges {
          node {
            id
            event
            path
            createdAt
            status
            nextAttemptAt
            attempts {
              at
              problem
              answer
            }
          }
        }
      }
      ... on Failure {
        message
      }
    }
  }
`);

const NEW_SECRET = '... on IssuedWebhook { secret }';

export const CreateWebhook = mutation('createWebhook', '$input: NewWebhookInput!', NEW_SECRET);
export const CreateClubWebhook = mutation(
  'createClubWebhook',
  '$club: ID!, $input: NewWebhookInput!',
  NEW_SECRET,
);
export const RotateWebhookSecret = mutation('rotateWebhookSecret', '$id: ID!', NEW_SECRET);
export const UpdateWebhook = mutation(
  'updateWebhook',
  '$id: ID!, $input: WebhookChangesInput!, $expectedRevision: String',
);
export const DeleteWebhook = mutation('deleteWebhook', '$id: ID!');
export const PingWebhook = mutation('pingWebhook', '$id: ID!');
export const ResendWebhookDelivery = mutation('resendWebhookDelivery', '$id: ID!');

type NodeOf<Outcome> = Outcome extends { edges: { node: infer Node }[] } ? Node : never;

export type Webhook = NodeOf<ResultOf<typeof WebhookList>>;
export type Delivery = NodeOf<ResultOf<typeof WebhookDeliveries>['webhookDeliveries']>;
export type WebhookEvent = Webhook['events'][number];
export type WebhookDetails = Pick<Webhook, keyof VariablesOf<typeof CreateWebhook>['input']>;

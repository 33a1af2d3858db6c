import { graphql, type ResultOf, type VariablesOf } from '../../api/graphql';
import { EditConflict } from '../../edit-conflicts';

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

const NewSecret = graphql(`
  fragment NewSecret on IssueWebhookOutcome {
    __typename
    ... on IssuedWebhook {
      secret
    }
    ... on Failure {
      message
    }
  }
`);

export const CreateWebhook = graphql(
  `
    mutation CreateWebhook($input: NewWebhookInput!) {
      createWebhook(input: $input) {
        ...NewSecret
      }
    }
  `,
  [NewSecret],
);

export const CreateClubWebhook = graphql(
  `
    mutation CreateClubWebhook($club: ID!, $input: NewWebhookInput!) {
      createClubWebhook(club: $club, input: $input) {
        ...NewSecret
      }
    }
  `,
  [NewSecret],
);

export const RotateWebhookSecret = graphql(
  `
    mutation RotateWebhookSecret($id: ID!) {
      rotateWebhookSecret(id: $id) {
        ...NewSecret
      }
    }
  `,
  [NewSecret],
);

export const UpdateWebhook = graphql(
  `
    mutation UpdateWebhook($id: ID!, $input: WebhookChangesInput!, $expectedRevision: String) {
      updateWebhook(id: $id, input: $input, expectedRevision: $expectedRevision) {
        ...EditConflict
        __typename
        ... on Failure {
          message
        }
      }
    }
  `,
  [EditConflict],
);

export const DeleteWebhook = graphql(`
  mutation DeleteWebhook($id: ID!) {
    deleteWebhook(id: $id) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

export const PingWebhook = graphql(`
  mutation PingWebhook($id: ID!) {
    pingWebhook(id: $id) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

export const ResendWebhookDelivery = graphql(`
  mutation ResendWebhookDelivery($id: ID!) {
    resendWebhookDelivery(id: $id) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

type NodeOf<Outcome> = Outcome extends { edges: { node: infer Node }[] } ? Node : never;

export type Webhook = NodeOf<ResultOf<typeof WebhookList>>;
export type Delivery = NodeOf<ResultOf<typeof WebhookDeliveries>['webhookDeliveries']>;
export type WebhookEvent = Webhook['events'][number];
export type WebhookDetails = Pick<Webhook, keyof VariablesOf<typeof CreateWebhook>['input']>;

import { graphql } from '../../api/graphql';
import { NewLink, Removal } from '../session/operations';

export const Accounts = graphql(`
  query Accounts($search: String, $after: String) {
    accounts(search: $search, after: $after) {
      __typename
      ... on AccountConnection {
        pageInfo {
          hasNextPage
          endCursor
        }
        edges {
          node {
            id
            username
            name
            isAdministrator
            createdAt
          }
        }
      }
    }
  }
`);

export const CreateSignUpLink = graphql(
  `
    mutation CreateSignUpLink {
      createSignUpLink {
        ...NewLink
      }
    }
  `,
  [NewLink],
);

export const CreateResetLink = graphql(
  `
    mutation CreateResetLink($account: ID!) {
      createResetLink(account: $account) {
        ...NewLink
      }
    }
  `,
  [NewLink],
);

export const SetAdministrator = graphql(`
  mutation SetAdministrator($account: ID!, $isAdministrator: Boolean!) {
    setAdministrator(account: $account, isAdministrator: $isAdministrator) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

export const EraseAccount = graphql(
  `
    mutation EraseAccount($account: ID!) {
      eraseAccount(account: $account) {
        ...Removal
      }
    }
  `,
  [Removal],
);

export const VisitorGroups = graphql(`
  query VisitorGroups {
    visitorGroups {
      __typename
      ... on VisitorGroups {
        groups {
          id
          isOneAddress
          people
          bytes
          newestAt
        }
      }
    }
  }
`);

export const EraseVisitors = graphql(`
  mutation EraseVisitors($group: ID!) {
    eraseVisitors(group: $group) {
      __typename
      ... on ErasedVisitors {
        hasMore
      }
      ... on Failure {
        message
      }
    }
  }
`);

import { graphql } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { NEW_LINK } from '../session/operations';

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

export const CreateSignUpLink = mutation('createSignUpLink', '', NEW_LINK);
export const CreateResetLink = mutation('createResetLink', '$account: ID!', NEW_LINK);
export const SetAdministrator = mutation('setAdministrator', '$account: ID!, $isAdministrator: Boolean!');
export const EraseAccount = mutation('eraseAccount', '$account: ID!');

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

export const EraseVisitors = mutation('eraseVisitors', '$group: ID!', '... on ErasedVisitors { hasMore }');

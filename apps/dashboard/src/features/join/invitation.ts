import { graphql } from '../../api/graphql';

export const Invitation = graphql(`
  query Invitation($token: String!) {
    me {
      name
    }
    invitation(token: $token) {
      __typename
      ... on InvitationPreview {
        battleId
        seat
        claimed
        alreadySeated
        clock {
          seconds
          increment
        }
        seats {
          seat
          holder
          name
          mine
        }
        scenario {
          ruleset
          name
          summary
          sides {
            blue {
              name
              briefing
            }
            red {
              name
              briefing
            }
          }
          options {
            name
            label
            kind
            value
          }
        }
      }
    }
  }
`);

export const ClaimSeat = graphql(`
  mutation ClaimSeat($token: String!) {
    claimSeat(token: $token) {
      __typename
      ... on Refused {
        message
      }
      ... on Conflict {
        message
      }
      ... on NotFound {
        message
      }
      ... on Forbidden {
        message
      }
    }
  }
`);

import { graphql } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { Briefed } from '../details';

export const Invitation = graphql(
  `
    query Invitation($token: String!) {
      server {
        now
      }
      me {
        name
      }
      invitation(token: $token) {
        __typename
        ... on InvitationPreview {
          battleId
          seat
          claimed
          opensAt
          alreadySeated
          correspondence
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
            ...Briefed
          }
        }
      }
    }
  `,
  [Briefed],
);

export const ClaimSeat = mutation('claimSeat', '$token: String!');

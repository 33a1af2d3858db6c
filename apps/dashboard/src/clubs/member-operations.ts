import { graphql } from '../api/graphql';
import { NEW_LINK } from '../account/session/operations';
import { mutation } from '../api/mutation';

export const ClubMembers = graphql(`
  query ClubMembers($club: ID!, $after: String) {
    clubMembers(club: $club, first: 500, after: $after) {
      __typename
      ... on MemberConnection {
        pageInfo {
          hasNextPage
          endCursor
        }
        edges {
          node {
            id
            name
            role
            playerId
            mine
            joinedAt
          }
        }
      }
    }
  }
`);

export const PlayingIn = graphql(`
  query PlayingIn($player: ID!) {
    playerRecord(player: $player) {
      __typename
      ... on PlayerRecord {
        playingIn {
          name
        }
      }
    }
  }
`);

export const SetMemberRole = mutation('setMemberRole', '$club: ID!, $member: ID!, $role: ClubRole!');
export const RemoveMember = mutation('removeMember', '$club: ID!, $member: ID!');
export const LeaveClub = mutation('leaveClub', '$club: ID!');
export const CreateMemberResetLink = mutation('createMemberResetLink', '$club: ID!, $member: ID!', NEW_LINK);

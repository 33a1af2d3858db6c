import { graphql } from '../api/graphql';
import { NewLink, Removal } from '../account/session/operations';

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

export const SetMemberRole = graphql(`
  mutation SetMemberRole($club: ID!, $member: ID!, $role: ClubRole!) {
    setMemberRole(club: $club, member: $member, role: $role) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

export const RemoveMember = graphql(
  `
    mutation RemoveMember($club: ID!, $member: ID!) {
      gone: removeMember(club: $club, member: $member) {
        ...Removal
      }
    }
  `,
  [Removal],
);

export const LeaveClub = graphql(
  `
    mutation LeaveClub($club: ID!) {
      gone: leaveClub(club: $club) {
        ...Removal
      }
    }
  `,
  [Removal],
);

export const CreateMemberResetLink = graphql(
  `
    mutation CreateMemberResetLink($club: ID!, $member: ID!) {
      createMemberResetLink(club: $club, member: $member) {
        ...NewLink
      }
    }
  `,
  [NewLink],
);

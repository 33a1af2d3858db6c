import { graphql } from '../api/graphql';
import { NEW_LINK } from '../account/session/operations';
import { mutation } from '../api/mutation';

export const ClubRoster = graphql(`
  query ClubRoster($club: ID!, $search: String, $after: String) {
    clubPlayers(club: $club, search: $search, first: 100, after: $after) {
      __typename
      ... on PlayerConnection {
        pageInfo {
          hasNextPage
          endCursor
        }
        edges {
          node {
            id
            name
            homeClub
            startingRating
            claimed
            mine
            revision
          }
        }
      }
    }
  }
`);

export const AddPlayer = mutation('addPlayer', '$club: ID!, $input: PlayerDetailsInput!');
export const UpdatePlayer = mutation(
  'updatePlayer',
  '$id: ID!, $input: PlayerDetailsInput!, $expectedRevision: String!',
);
export const ReleasePlayer = mutation('releasePlayer', '$id: ID!');
export const MergePlayers = mutation('mergePlayers', '$id: ID!, $duplicate: ID!');
export const RemovePlayer = mutation('removePlayer', '$id: ID!');
export const CreateClaimLink = mutation('createClaimLink', '$player: ID!', NEW_LINK);

import { graphql } from '../api/graphql';
import { NewLink, Removal } from '../account/session/operations';
import { EditConflict } from '../edit-conflicts';

const PlayerSaved = graphql(`
  fragment PlayerSaved on PlayerOutcome {
    __typename
    ... on Failure {
      message
    }
  }
`);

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

export const AddPlayer = graphql(
  `
    mutation AddPlayer($club: ID!, $input: PlayerDetailsInput!) {
      saved: addPlayer(club: $club, input: $input) {
        ...PlayerSaved
      }
    }
  `,
  [PlayerSaved],
);

export const UpdatePlayer = graphql(
  `
    mutation UpdatePlayer($id: ID!, $input: PlayerDetailsInput!, $expectedRevision: String!) {
      saved: updatePlayer(id: $id, input: $input, expectedRevision: $expectedRevision) {
        ...EditConflict
        ...PlayerSaved
      }
    }
  `,
  [EditConflict, PlayerSaved],
);

export const ReleasePlayer = graphql(
  `
    mutation ReleasePlayer($id: ID!) {
      releasePlayer(id: $id) {
        ...PlayerSaved
      }
    }
  `,
  [PlayerSaved],
);

export const MergePlayers = graphql(
  `
    mutation MergePlayers($id: ID!, $duplicate: ID!) {
      mergePlayers(id: $id, duplicate: $duplicate) {
        ...PlayerSaved
      }
    }
  `,
  [PlayerSaved],
);

export const RemovePlayer = graphql(
  `
    mutation RemovePlayer($id: ID!) {
      removePlayer(id: $id) {
        ...Removal
      }
    }
  `,
  [Removal],
);

export const CreateClaimLink = graphql(
  `
    mutation CreateClaimLink($id: ID!) {
      createClaimLink(player: $id) {
        ...NewLink
      }
    }
  `,
  [NewLink],
);

import { graphql } from '../api/graphql';
import { Removal } from '../account/session/operations';
import { EditConflict } from '../edit-conflicts';

const ClubFacts = graphql(`
  fragment ClubFacts on Club {
    id
    name
    description
    isPublic
    isSample
    myRole
    revision
  }
`);

const ClubAnswer = graphql(
  `
    fragment ClubAnswer on ClubOutcome {
      __typename
      ...ClubFacts
      ... on Failure {
        message
      }
    }
  `,
  [ClubFacts],
);

export const Clubs = graphql(
  `
    query Clubs($search: String, $after: String) {
      myAccount {
        clubs {
          ...ClubFacts
        }
      }
      clubs(search: $search, after: $after) {
        pageInfo {
          hasNextPage
          endCursor
        }
        edges {
          node {
            ...ClubFacts
          }
        }
      }
    }
  `,
  [ClubFacts],
);

export const OneClub = graphql(
  `
    query OneClub($id: ID!) {
      club(id: $id) {
        ...ClubAnswer
      }
    }
  `,
  [ClubAnswer],
);

export const CreateClub = graphql(
  `
    mutation CreateClub($input: ClubDetailsInput!) {
      createClub(input: $input) {
        ...ClubAnswer
      }
    }
  `,
  [ClubAnswer],
);

export const UpdateClub = graphql(
  `
    mutation UpdateClub($id: ID!, $input: ClubDetailsInput!, $expectedRevision: String!) {
      updateClub(id: $id, input: $input, expectedRevision: $expectedRevision) {
        ...EditConflict
        ...ClubAnswer
      }
    }
  `,
  [EditConflict, ClubAnswer],
);

export const DeleteClub = graphql(
  `
    mutation DeleteClub($id: ID!, $name: String!) {
      deleteClub(id: $id, name: $name) {
        ...Removal
      }
    }
  `,
  [Removal],
);

import { graphql } from '../../api/graphql';
import { ChangeFields } from './shapes';

export const CreateCompetition = graphql(
  `
    mutation CreateCompetition($club: ID!, $input: CompetitionPlanInput!) {
      outcome: createCompetition(club: $club, input: $input) {
        ...ChangeFields
        ... on Competition {
          id
        }
      }
    }
  `,
  [ChangeFields],
);

export const UpdateCompetition = graphql(
  `
    mutation UpdateCompetition($competition: ID!, $input: CompetitionPlanInput!, $expectedRevision: String!) {
      outcome: updateCompetition(
        competition: $competition
        input: $input
        expectedRevision: $expectedRevision
      ) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const OpenCompetition = graphql(
  `
    mutation OpenCompetition($competition: ID!) {
      outcome: openCompetition(competition: $competition) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const FinishCompetition = graphql(
  `
    mutation FinishCompetition($competition: ID!) {
      outcome: finishCompetition(competition: $competition) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const ReopenCompetition = graphql(
  `
    mutation ReopenCompetition($competition: ID!) {
      outcome: reopenCompetition(competition: $competition) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const StartNextSeason = graphql(
  `
    mutation StartNextSeason($competition: ID!, $name: String!) {
      outcome: startNextSeason(competition: $competition, name: $name) {
        ...ChangeFields
        ... on Competition {
          id
        }
      }
    }
  `,
  [ChangeFields],
);

export const DeleteCompetition = graphql(`
  mutation DeleteCompetition($competition: ID!) {
    outcome: deleteCompetition(competition: $competition) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

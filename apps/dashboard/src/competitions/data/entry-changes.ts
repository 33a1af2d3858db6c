import { graphql } from '../../api/graphql';
import { ChangeFields } from './shapes';

export const EnterCompetition = graphql(
  `
    mutation EnterCompetition($competition: ID!, $side: String) {
      outcome: enterCompetition(competition: $competition, side: $side) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const EnterPlayers = graphql(
  `
    mutation EnterPlayers($competition: ID!, $input: EntriesInput!) {
      outcome: enterPlayers(competition: $competition, input: $input) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const UpdateEntrant = graphql(
  `
    mutation UpdateEntrant(
      $competition: ID!
      $entrant: ID!
      $input: EntrantChangeInput!
      $expectedRevision: String!
    ) {
      outcome: updateEntrant(
        competition: $competition
        entrant: $entrant
        input: $input
        expectedRevision: $expectedRevision
      ) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const SplitIntoDivisions = graphql(
  `
    mutation SplitIntoDivisions($competition: ID!, $count: Int!) {
      outcome: splitIntoDivisions(competition: $competition, count: $count) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const DropEntrant = graphql(
  `
    mutation DropEntrant($competition: ID!, $entrant: ID!, $key: String) {
      outcome: dropEntrant(competition: $competition, entrant: $entrant, key: $key) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const ReturnEntrant = graphql(
  `
    mutation ReturnEntrant($competition: ID!, $entrant: ID!) {
      outcome: returnEntrant(competition: $competition, entrant: $entrant) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const SetCheckInOpen = graphql(
  `
    mutation SetCheckInOpen($competition: ID!, $open: Boolean!) {
      outcome: setCheckInOpen(competition: $competition, open: $open) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const CheckIn = graphql(
  `
    mutation CheckIn($competition: ID!, $entrant: ID!, $present: Boolean!, $key: String) {
      outcome: checkIn(competition: $competition, entrant: $entrant, present: $present, key: $key) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const DropAbsent = graphql(
  `
    mutation DropAbsent($competition: ID!) {
      outcome: dropAbsent(competition: $competition) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

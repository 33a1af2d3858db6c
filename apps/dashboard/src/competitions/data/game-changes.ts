import { graphql } from '../../api/graphql';
import { ChangeFields } from './shapes';

export const TakeSeat = graphql(
  `
    mutation TakeSeat($competition: ID!, $game: ID!, $key: String) {
      outcome: takeSeat(competition: $competition, game: $game, key: $key) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const DeclareReady = graphql(
  `
    mutation DeclareReady($competition: ID!, $game: ID!, $key: String) {
      outcome: declareReady(competition: $competition, game: $game, key: $key) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const ForfeitGame = graphql(
  `
    mutation ForfeitGame($competition: ID!, $game: ID!, $key: String) {
      outcome: forfeitGame(competition: $competition, game: $game, key: $key) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const ReportResult = graphql(
  `
    mutation ReportResult(
      $competition: ID!
      $game: ID!
      $key: String
      $input: GameResultInput!
      $despiteScores: Boolean
    ) {
      outcome: reportResult(
        competition: $competition
        game: $game
        key: $key
        input: $input
        despiteScores: $despiteScores
      ) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const ConfirmResult = graphql(
  `
    mutation ConfirmResult($competition: ID!, $game: ID!, $key: String, $input: GameResultInput!) {
      outcome: confirmResult(competition: $competition, game: $game, key: $key, input: $input) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const DisputeResult = graphql(
  `
    mutation DisputeResult($competition: ID!, $game: ID!, $key: String, $note: String) {
      outcome: disputeResult(competition: $competition, game: $game, key: $key, note: $note) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const RuleResult = graphql(
  `
    mutation RuleResult($competition: ID!, $game: ID!, $input: RulingInput!, $expectedRevision: String!) {
      outcome: ruleResult(
        competition: $competition
        game: $game
        input: $input
        expectedRevision: $expectedRevision
      ) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const CallTimeOnGame = graphql(
  `
    mutation CallTimeOnGame($competition: ID!, $game: ID!, $when: TimeCall!) {
      outcome: callTimeOnGame(competition: $competition, game: $game, when: $when) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const Challenge = graphql(
  `
    mutation Challenge($competition: ID!, $opponent: ID!, $key: String) {
      outcome: challenge(competition: $competition, opponent: $opponent, key: $key) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

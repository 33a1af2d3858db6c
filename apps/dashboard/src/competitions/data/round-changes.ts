import { graphql } from '../../api/graphql';
import { ChangeFields } from './shapes';

export const PairRound = graphql(
  `
    mutation PairRound($competition: ID!, $round: Int!) {
      outcome: pairRound(competition: $competition, round: $round) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const RepairRound = graphql(
  `
    mutation RepairRound($competition: ID!, $round: Int!, $expectedRevision: String!) {
      outcome: repairRound(competition: $competition, round: $round, expectedRevision: $expectedRevision) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const DiscardRound = graphql(
  `
    mutation DiscardRound($competition: ID!, $round: Int!, $reason: String, $expectedRevision: String!) {
      outcome: discardRound(
        competition: $competition
        round: $round
        reason: $reason
        expectedRevision: $expectedRevision
      ) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const SwapPlayers = graphql(
  `
    mutation SwapPlayers(
      $competition: ID!
      $round: Int!
      $first: ID!
      $second: ID!
      $expectedRevision: String!
    ) {
      outcome: swapPlayers(
        competition: $competition
        round: $round
        first: $first
        second: $second
        expectedRevision: $expectedRevision
      ) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const SwapSides = graphql(
  `
    mutation SwapSides($competition: ID!, $game: ID!, $expectedRevision: String!) {
      outcome: swapSides(competition: $competition, game: $game, expectedRevision: $expectedRevision) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const MoveGame = graphql(
  `
    mutation MoveGame($competition: ID!, $game: ID!, $table: Int!, $expectedRevision: String!) {
      outcome: moveGame(
        competition: $competition
        game: $game
        table: $table
        expectedRevision: $expectedRevision
      ) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const PublishRound = graphql(
  `
    mutation PublishRound($competition: ID!, $round: Int!, $expectedRevision: String!) {
      outcome: publishRound(competition: $competition, round: $round, expectedRevision: $expectedRevision) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const ScheduleRound = graphql(
  `
    mutation ScheduleRound(
      $competition: ID!
      $round: Int!
      $startsAt: Float
      $deadline: Float
      $expectedRevision: String!
    ) {
      outcome: scheduleRound(
        competition: $competition
        round: $round
        startsAt: $startsAt
        deadline: $deadline
        expectedRevision: $expectedRevision
      ) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const SetRoundTimer = graphql(
  `
    mutation SetRoundTimer($competition: ID!, $round: Int!, $action: TimerAction, $addMinutes: Int) {
      outcome: setRoundTimer(
        competition: $competition
        round: $round
        action: $action
        addMinutes: $addMinutes
      ) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const CallTimeOnRound = graphql(
  `
    mutation CallTimeOnRound($competition: ID!, $round: Int!, $when: TimeCall!) {
      outcome: callTimeOnRound(competition: $competition, round: $round, when: $when) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const ForfeitOverdue = graphql(
  `
    mutation ForfeitOverdue($competition: ID!, $round: Int!) {
      outcome: forfeitOverdue(competition: $competition, round: $round) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const SetHalfPointBye = graphql(
  `
    mutation SetHalfPointBye($competition: ID!, $entrant: ID!, $round: Int!, $given: Boolean!) {
      outcome: setHalfPointBye(competition: $competition, entrant: $entrant, round: $round, given: $given) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const SettleTie = graphql(
  `
    mutation SettleTie($competition: ID!, $entrants: [ID!]!) {
      outcome: settleTie(competition: $competition, entrants: $entrants) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

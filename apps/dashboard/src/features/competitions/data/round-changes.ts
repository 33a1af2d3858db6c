import { graphql } from '../../../api/graphql';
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
    mutation RepairRound($competition: ID!, $round: Int!) {
      outcome: repairRound(competition: $competition, round: $round) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const DiscardRound = graphql(
  `
    mutation DiscardRound($competition: ID!, $round: Int!, $reason: String) {
      outcome: discardRound(competition: $competition, round: $round, reason: $reason) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const SwapPlayers = graphql(
  `
    mutation SwapPlayers($competition: ID!, $round: Int!, $first: ID!, $second: ID!) {
      outcome: swapPlayers(competition: $competition, round: $round, first: $first, second: $second) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const SwapSides = graphql(
  `
    mutation SwapSides($competition: ID!, $game: ID!) {
      outcome: swapSides(competition: $competition, game: $game) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const MoveGame = graphql(
  `
    mutation MoveGame($competition: ID!, $game: ID!, $table: Int!) {
      outcome: moveGame(competition: $competition, game: $game, table: $table) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const PublishRound = graphql(
  `
    mutation PublishRound($competition: ID!, $round: Int!) {
      outcome: publishRound(competition: $competition, round: $round) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const ScheduleRound = graphql(
  `
    mutation ScheduleRound($competition: ID!, $round: Int!, $startsAt: Float, $deadline: Float) {
      outcome: scheduleRound(
        competition: $competition
        round: $round
        startsAt: $startsAt
        deadline: $deadline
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

import { resultSchema } from '@sandtable/competition';
import type { SchemaPart } from '@sandtable/server-platform';
import { rulingSchema } from './results.shapes';

export const resultsGraphql: SchemaPart = {
  outputs: [],
  inputs: [resultSchema, rulingSchema],
  sdl: /* GraphQL */ `
    extend type Mutation {
      "Seats a player in their game's battle. With a key they need a session, but no account."
      takeSeat(
        competition: ID!
        game: ID!
        "The key in an entrant's personal link, for a player with no account."
        key: String
      ): CompetitionChange!
      "A player says that they are ready to play, which also accepts a challenge. It counts at the deadline."
      declareReady(
        competition: ID!
        game: ID!
        "The key in an entrant's personal link, for a player with no account."
        key: String
      ): CompetitionChange!
      "A player gives up a game that has not begun, which also declines or withdraws a challenge."
      forfeitGame(
        competition: ID!
        game: ID!
        "The key in an entrant's personal link, for a player with no account."
        key: String
      ): CompetitionChange!
      "A player reports a game played without Sandtable. It counts once their opponent agrees."
      reportResult(
        competition: ID!
        game: ID!
        "The key in an entrant's personal link, for a player with no account."
        key: String
        input: GameResultInput!
        "True to say that the winner really has fewer victory points. Otherwise that is refused."
        despiteScores: Boolean
      ): CompetitionChange!
      "The opponent agrees to the report, which they repeat so that it cannot change under their hand."
      confirmResult(
        competition: ID!
        game: ID!
        "The key in an entrant's personal link, for a player with no account."
        key: String
        input: GameResultInput!
      ): CompetitionChange!
      "The opponent disagrees. The game waits until the two agree or an organiser rules."
      disputeResult(
        competition: ID!
        game: ID!
        "The key in an entrant's personal link, for a player with no account."
        key: String
        "What is wrong with the report."
        note: String
      ): CompetitionChange!
      "An organiser enters, corrects or clears a result. All that follows from it is worked out again."
      ruleResult(
        competition: ID!
        game: ID!
        input: RulingInput!
        expectedRevision: String
      ): CompetitionChange!
      "Calls time on one game. A battle that has begun ends on the score as it then stands."
      callTimeOnGame(competition: ID!, game: ID!, when: TimeCall!): CompetitionChange!
      "Calls time on each game of a round that has no result."
      callTimeOnRound(competition: ID!, round: Int!, when: TimeCall!): CompetitionChange!
      "Treats a round's unfinished games as overdue now, as its deadline would."
      forfeitOverdue(competition: ID!, round: Int!): CompetitionChange!
    }
  `,
};

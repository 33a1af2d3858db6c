import type { SchemaPart } from '@sandtable/server-platform';
import { timerActionSchema } from './rounds.shapes';

export const roundsGraphql: SchemaPart = {
  outputs: [],
  inputs: [timerActionSchema],
  sdl: /* GraphQL */ `
    extend type Mutation {
      "Drafts the round with this number, a top cut's included. If it exists, nothing changes."
      pairRound(
        competition: ID!
        round: Int!
        "By default, the competition's own."
        seed: Int
      ): CompetitionChange!
      "Pairs a draft afresh."
      repairRound(
        competition: ID!
        round: Int!
        "By default, a new one."
        seed: Int
        expectedRevision: String
      ): CompetitionChange!
      "Throws a draft away. With a reason, takes back the latest published round and its results."
      discardRound(
        competition: ID!
        round: Int!
        "Why, for the audit trail."
        reason: String
        expectedRevision: String
      ): CompetitionChange!
      "Exchanges two entrants in a draft. The second may be one who is not in it."
      swapPlayers(
        competition: ID!
        round: Int!
        "One entrant's id."
        first: ID!
        "The other entrant's id."
        second: ID!
        expectedRevision: String
      ): CompetitionChange!
      "Exchanges the sides of a game in a draft."
      swapSides(competition: ID!, game: ID!, expectedRevision: String): CompetitionChange!
      "Moves a game to a table. A game that is there takes its old one."
      moveGame(
        competition: ID!
        game: ID!
        "The table's number."
        table: Int!
        expectedRevision: String
      ): CompetitionChange!
      "Shows a draft to the players, and makes its battles. If it is published, nothing changes."
      publishRound(competition: ID!, round: Int!, expectedRevision: String): CompetitionChange!
      "Sets a round's start and deadline. Null clears one; what is left out stays. A league week can have its deadline before it is paired."
      scheduleRound(
        competition: ID!
        round: Int!
        "When it starts."
        startsAt: Float
        "When its games become overdue."
        deadline: Float
        expectedRevision: String
      ): CompetitionChange!
      "Lets an entrant sit out a Swiss round for the points of a draw: one to come, or one that they missed."
      setHalfPointBye(
        competition: ID!
        entrant: ID!
        round: Int!
        "False takes it away."
        given: Boolean! = true
      ): CompetitionChange!
      "Decides who goes through among players who are level on everything. See \`Competition.ties\`."
      settleTie(
        competition: ID!
        "The id of everybody in the tie, the best placed first."
        entrants: [ID!]!
      ): CompetitionChange!
      "Works a round's timer."
      setRoundTimer(
        competition: ID!
        round: Int!
        action: TimerAction
        "Minutes to add to the time left."
        addMinutes: Int
      ): CompetitionChange!
      "On a ladder, challenges an entrant above you."
      challenge(
        competition: ID!
        "The id of the entrant who is challenged."
        opponent: ID!
        "The key in an entrant's personal link, for a player with no account."
        key: String
      ): CompetitionChange!
    }
  `,
};

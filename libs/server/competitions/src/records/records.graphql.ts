import type { SchemaPart } from '@sandtable/server-platform';
import { ownRecordSchema } from './own-record.shapes';
import {
  historySchema,
  myGamesSchema,
  playerRecordSchema,
  ratingConnectionSchema,
  winRateTableSchema,
} from './records.shapes';

export const recordsGraphql: SchemaPart = {
  outputs: [
    playerRecordSchema,
    historySchema,
    ratingConnectionSchema,
    winRateTableSchema,
    myGamesSchema,
    ownRecordSchema,
  ],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "A roster player's ratings, placings and history."
      playerRecord(player: ID!): PlayerRecordOutcome!
      "A club's Glicko-2 ratings in one game, the best first."
      ratings(club: ID!, ruleset: String!, first: Int, after: String): RatingsOutcome!
      "How the sides of each scenario fare in a club's games."
      winRates(club: ID!, ruleset: String!): WinRatesOutcome!
      "The battles, games and check-ins that wait for the caller."
      myGames: MyGames!
      "The caller's own results over time, with their ratings and accuracy."
      myRecord: OwnRecord!
    }

    extend type PlayerRecord {
      "Their finished games in competitions that the caller may see, the latest first."
      history(first: Int, after: String): PlayedGameConnection!
    }

    "A player's record, if the caller may see it."
    union PlayerRecordOutcome = PlayerRecord | NotFound | Forbidden
    "A page of ratings."
    union RatingsOutcome = RatingConnection | NotFound | Forbidden
    "Win rates."
    union WinRatesOutcome = WinRateTable | NotFound | Forbidden
  `,
};

import type { SchemaPart } from '@sandtable/server-platform';
import {
  friendlyConnectionSchema,
  friendlyReportSchema,
  friendlyRulingSchema,
  friendlySchema,
} from './friendlies.shapes';

export const friendliesGraphql: SchemaPart = {
  outputs: [friendlySchema, friendlyConnectionSchema],
  inputs: [friendlyReportSchema, friendlyRulingSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "A club's rated friendlies and games for club nights, the newest first."
      friendlies(club: ID!, player: ID, first: Int, after: String): FriendliesOutcome!
    }

    extend type Mutation {
      "A player says what came of a club night's game. The same word from the other confirms it, and another disputes it. Before the night, \`notPlayed\` calls it off."
      reportFriendly("The friendly's id." id: ID!, input: FriendlyReportInput!): FriendlyOutcome!
      "An organiser who did not play in a friendly gives or corrects its result."
      ruleOnFriendly("The friendly's id." id: ID!, input: FriendlyRulingInput!): FriendlyOutcome!
    }

    "A page of friendlies."
    union FriendliesOutcome = FriendlyConnection | NotFound | Forbidden
    "The friendly as it now is, or why it has not changed."
    union FriendlyOutcome = Friendly | Conflict | NotFound | Forbidden
  `,
};

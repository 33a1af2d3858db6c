import type { SchemaPart } from '@sandtable/server-platform';
import {
  comingSchema,
  competitionConnectionSchema,
  competitionSchema,
  versionSchema,
} from '../views/competition.shapes';

export const readingGraphql: SchemaPart = {
  outputs: [competitionSchema, competitionConnectionSchema, comingSchema, versionSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "The competitions that the caller may see, newest first."
      competitions("Only this club's." club: ID, first: Int, after: String): CompetitionConnection!
      "The next 20 public competitions, soonest first, and then open ones with no date."
      comingCompetitions: ComingCompetitions!
      "One competition."
      competition(
        "The competition's id."
        id: ID!
        "The key in an entrant's or the hall's link, or a widget's."
        key: String
      ): CompetitionOutcome!
    }

    extend type Subscription {
      "Sends a competition's version now, and again after it changes."
      competitionChanged(
        competition: ID!
        "The key in an entrant's or the hall's link, or a widget's."
        key: String
        "Only after a change to the caller's entry, games, team or \`myStanding\`, or to the plan, rounds or announcements."
        mine: Boolean
      ): CompetitionVersionOutcome!
    }

    extend type Competition {
      "One round. By default, the latest that the caller may see."
      round("The round's number, from 1." number: Int): Round
    }

    "A competition, if the caller may read it."
    union CompetitionOutcome = Competition | NotFound | Forbidden
    "A competition's version."
    union CompetitionVersionOutcome = CompetitionVersion | NotFound | Forbidden
    "The competition after a change, or why nothing changed."
    union CompetitionChange = Competition | Conflict | InvalidFile | NotFound | Forbidden
  `,
};

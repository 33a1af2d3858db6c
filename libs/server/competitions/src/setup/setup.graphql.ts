import type { SchemaPart } from '@sandtable/server-platform';
import { planSchema } from '../model/plan.shapes';

export const setupGraphql: SchemaPart = {
  outputs: [],
  inputs: [planSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "What would be amiss in a competition with these settings and so many players."
      competitionWarnings(
        settings: CompetitionSettingsInput!
        "How many players."
        entrants: Int!
      ): [PairingWarning!]!
    }

    extend type Mutation {
      "Makes a draft, which only the club's organisers see."
      createCompetition(club: ID!, input: CompetitionPlanInput!): CompetitionChange!
      "Replaces the whole plan. What the published rounds rest on cannot be changed."
      updateCompetition(
        competition: ID!
        input: CompetitionPlanInput!
        expectedRevision: String
      ): CompetitionChange!
      "Deletes a competition that has no published round."
      deleteCompetition(competition: ID!): DeleteCompetitionOutcome!
      "Shows a draft to those who may see it, and lets members sign up."
      openCompetition(competition: ID!): CompetitionChange!
      "Ends it and gives the final placings. Every published game needs its result."
      finishCompetition(competition: ID!): CompetitionChange!
      "Lets a finished competition go on."
      reopenCompetition(competition: ID!): CompetitionChange!
      "A draft with a finished league's plan and players, after promotion and relegation."
      startNextSeason(competition: ID!, "The new season's name." name: String!): CompetitionChange!
    }

    "What was deleted, or why it was not."
    union DeleteCompetitionOutcome = Deleted | Conflict | NotFound | Forbidden
  `,
};

import { deletedSchema } from '../common/deleted';
import type { SchemaPart } from '../graphql/schema-part';
import {
  rulesetSchema,
  savedConnectionSchema,
  savedScenarioSchema,
  scenarioFileSchema,
  scenarioSchema,
} from './scenarios.shapes';

export const scenariosGraphql: SchemaPart = {
  outputs: [rulesetSchema, scenarioSchema, savedScenarioSchema, savedConnectionSchema, deletedSchema],
  inputs: [scenarioFileSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "The games that this server referees."
      rulesets: [Ruleset!]!
      "The shipped scenarios."
      scenarios: [Scenario!]!
      "One shipped scenario."
      scenario("The scenario's id, as the list gives it." id: ID!): ScenarioOutcome!
      "Checks a scenario of your own, and stores nothing."
      checkScenario(input: ScenarioFileInput!): CheckScenarioOutcome!
      "The caller's saved scenarios, newest first."
      myScenarios(first: Int, after: String): SavedScenarioConnection!
      "One of the caller's saved scenarios."
      savedScenario("The saved scenario's id." id: ID!): SavedScenarioOutcome!
    }

    extend type Mutation {
      "Checks a scenario and keeps it for the caller."
      saveScenario(
        "The saved scenario to replace, if any."
        id: ID
        input: ScenarioFileInput!
      ): SaveScenarioOutcome!
      "Deletes a saved scenario. Battles keep their own copy."
      deleteScenario("The saved scenario's id." id: ID!): DeleteOutcome!
    }

    "A shipped scenario."
    union ScenarioOutcome = Scenario | NotFound
    "The scenario as it would be played, or its mistakes."
    union CheckScenarioOutcome = Scenario | InvalidFile
    "A saved scenario."
    union SavedScenarioOutcome = SavedScenario | NotFound | Forbidden
    "The scenario as saved, or why it was not."
    union SaveScenarioOutcome = SavedScenario | InvalidFile | Conflict | NotFound | Forbidden
    "Whether it was deleted."
    union DeleteOutcome = Deleted | NotFound | Forbidden
  `,
};

import { deletedSchema, type SchemaPart } from '@sandtable/server-platform';
import { draftSchema } from './drafts.shapes';
import {
  rulesetSchema,
  savedConnectionSchema,
  savedScenarioSchema,
  scenarioFileSchema,
  scenarioSchema,
} from './scenarios.shapes';

export const scenariosGraphql: SchemaPart = {
  outputs: [
    rulesetSchema,
    scenarioSchema,
    savedScenarioSchema,
    savedConnectionSchema,
    draftSchema,
    deletedSchema,
  ],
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
      "The caller's drafts from the editor, the latest edited first."
      myDrafts: [ScenarioDraft!]!
      "One of the caller's drafts."
      draft("The draft's id." id: ID!): DraftOutcome!
    }

    extend type Mutation {
      "Checks a scenario and keeps it for the caller."
      saveScenario(
        "The saved scenario to replace, if any."
        id: ID
        input: ScenarioFileInput!
        expectedRevision: String
      ): SaveScenarioOutcome!
      "Deletes a saved scenario. Battles keep their own copy."
      deleteScenario("The saved scenario's id." id: ID!): DeleteOutcome!
      "Keeps a draft for the caller, problems and all."
      saveDraft(
        "Chosen by you: up to 64 letters, digits, hyphens and underscores."
        id: ID!
        "The work, in any form."
        content: String!
        expectedRevision: String
      ): DraftOutcome!
      "Deletes a draft."
      deleteDraft("The draft's id." id: ID!, expectedRevision: String): DeleteDraftOutcome!
    }

    "A draft, or why not."
    union DraftOutcome = ScenarioDraft | Conflict | NotFound | Forbidden
    "Whether the draft was deleted."
    union DeleteDraftOutcome = Deleted | Conflict | NotFound | Forbidden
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

import type { SchemaPart } from '@sandtable/server-platform';
import { exportedSchema, importedSchema } from './files.shapes';

export const filesGraphql: SchemaPart = {
  outputs: [exportedSchema, importedSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "The battle file of a closed battle."
      exportBattle(
        battle: ID!
        "The key in a spectator link."
        key: String
        "False to leave the photos out."
        photos: Boolean
      ): ExportOutcome!
    }

    extend type Mutation {
      "Checks a battle file and keeps it, read-only. Post to \`/graphql?import\` if the request is over 1 MB."
      importBattle(
        "The file's text."
        file: String!
        "True to get your copy of this file, if you have one, and not a second."
        unlessKept: Boolean
      ): ImportOutcome!
    }

    "The file, or why there is none yet."
    union ExportOutcome = ExportedBattle | Conflict | NotFound | Forbidden
    "The battle, or what is wrong with its file."
    union ImportOutcome = ImportedBattle | InvalidFile | Forbidden
  `,
};

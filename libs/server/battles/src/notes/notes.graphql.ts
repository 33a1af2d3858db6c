import type { SchemaPart } from '@sandtable/server-platform';
import { newNoteSchema, noteChangesSchema, noteConnectionSchema } from './notes.shapes';

export const notesGraphql: SchemaPart = {
  outputs: [noteConnectionSchema],
  inputs: [newNoteSchema, noteChangesSchema],
  sdl: /* GraphQL */ `
    extend type Battle {
      "The caller's own notes and, once the battle has closed, everybody's shared ones. Newest first."
      notes(first: Int, after: String): NoteConnection!
    }

    extend type Mutation {
      "Adds a bookmark, a comment or arrows to a moment of a battle that the caller may read."
      addNote(
        battle: ID!
        "The key in a spectator link."
        key: String
        "On a shared screen, the side that writes it."
        viewer: Viewer
        input: NewNoteInput!
      ): NoteOutcome!
      "Changes one of the caller's notes."
      changeNote("The note's id." id: ID!, input: NoteChangesInput!, expectedRevision: String): NoteOutcome!
      "Deletes one of the caller's notes, or a shared one from a battle that they take part in."
      deleteNote("The note's id." id: ID!): DeleteOutcome!
    }

    "The note as it now is, or why it was not stored."
    union NoteOutcome = Note | Conflict | NotFound | Forbidden
  `,
};

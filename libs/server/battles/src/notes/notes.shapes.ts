import { arrowsSchema, noteTextSchema } from '@sandtable/battle';
import { connectionSchema, forwardPageSchema, revisionField } from '@sandtable/server-platform';
import { z } from 'zod';
import { readingSchema } from '../access/access.shapes';
import { momentField, signatureFields } from '../attachments/attachments';

const content = z.strictObject({
  text: noteTextSchema.describe('A comment. With no text and no arrows, a note is a bookmark.'),
  arrows: arrowsSchema.describe('Drawn on the map at its moment.'),
  shared: z.boolean().describe('Whether all who may read the battle see it, once the battle has closed.'),
});

const revision = revisionField('its text, arrows and sharing', '`changeNote`');

export const noteSchema = z.object({ ...signatureFields, ...content.shape, revision }).meta({
  id: 'Note',
  description: 'A bookmark, a comment or arrows on one moment. It lies outside the log.',
});

export const noteConnectionSchema = connectionSchema('Note', noteSchema);
export const notesQuerySchema = readingSchema.extend(forwardPageSchema.shape);

export const noteChangesSchema = content
  .partial()
  .meta({ id: 'NoteChanges', description: 'What is left out stays as it is.' });

export const newNoteSchema = z
  .strictObject({ seq: momentField, ...content.partial().shape })
  .meta({ id: 'NewNote', description: 'By default, a private bookmark.' });

export type Note = z.infer<typeof noteSchema>;
export type NotesQuery = z.infer<typeof notesQuerySchema>;
export type NoteChanges = z.infer<typeof noteChangesSchema>;
export type NewNote = z.infer<typeof newNoteSchema>;

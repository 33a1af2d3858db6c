import { revisionField } from '@sandtable/server-platform';
import { z } from 'zod';

export const newDraftSchema = z.object({
  id: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'Use up to 64 letters, digits, hyphens and underscores')
    .describe('Chosen by the editor, and unique among your drafts.'),
  content: z.string().describe("The editor's own record of the work. The server does not check it."),
});

export const draftIdSchema = newDraftSchema.pick({ id: true });

export const draftSchema = z
  .object({
    id: z.string().describe("The draft's id."),
    content: newDraftSchema.shape.content,
    editedAt: z.number().describe('When it was last changed.'),
    revision: revisionField('its content', '`saveDraft` or `deleteDraft`'),
  })
  .meta({ id: 'ScenarioDraft', description: 'Unfinished work on a scenario, which may have problems.' });

export type NewDraft = z.infer<typeof newDraftSchema>;
export type Draft = z.infer<typeof draftSchema>;

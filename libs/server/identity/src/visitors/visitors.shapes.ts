import { z } from 'zod';

const visitorGroupSchema = z
  .object({
    id: z.string().describe('What `eraseVisitors` takes.'),
    isOneAddress: z.boolean().describe('If not, their addresses are unknown, and they came on one day.'),
    people: z.int().describe('How many guests and new accounts.'),
    bytes: z.number().describe('What they store, with their battles and clubs.'),
    newestAt: z.number().nullable().describe('When the newest of them came.'),
  })
  .meta({ id: 'VisitorGroup', description: 'The visitors who were last seen at one address.' });

export const visitorGroupsSchema = z
  .object({ groups: visitorGroupSchema.array().describe('The largest first.') })
  .meta({ id: 'VisitorGroups', description: 'The visitors who store most.' });

export const erasedVisitorsSchema = z
  .object({
    erased: z.int().describe('How many people.'),
    hasMore: z.boolean().describe('Whether to ask again.'),
  })
  .meta({ id: 'ErasedVisitors', description: 'What `eraseVisitors` did.' });

export type VisitorGroup = z.infer<typeof visitorGroupSchema>;
export type ErasedVisitors = z.infer<typeof erasedVisitorsSchema>;

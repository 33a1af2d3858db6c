import { entryStateSchema } from '@sandtable/competition';
import { z } from 'zod';

export const entryStatusSchema = z
  .object({
    state: entryStateSchema,
    opensAt: z.number().nullable().describe('When entry opens, if it has such a date.'),
    closesAt: z.number().nullable().describe('When entry closes, if it has such a date.'),
    placesLeft: z.int().nullable().describe('Null where there is no cap.'),
    waitingCount: z.int().describe('How many are on the waiting list.'),
    waitingPlace: z.int().nullable().describe("The caller's place on the waiting list, from 1."),
    isMember: z
      .boolean()
      .describe('Whether the caller belongs to its club. Anybody else enters under a name.'),
  })
  .meta({ id: 'EntryStatus', description: 'How the caller can enter a competition, or why they cannot.' });

export const waitingEntrySchema = z
  .object({
    id: z.string().describe('For `admitFromWaitingList` and `removeFromWaitingList`.'),
    position: z.int().describe('Their place in the list, from 1.'),
    name: z.string().describe('What they are called.'),
    mine: z.boolean().describe('Whether it is the caller.'),
  })
  .meta({ id: 'WaitingEntry', description: 'Somebody who waits for a place in a competition.' });

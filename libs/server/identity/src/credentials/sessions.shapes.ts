import { z } from 'zod';

export const sessionSchema = z
  .object({
    id: z.string().describe('For `endSession`.'),
    label: z.string().describe('The browser and its system.'),
    isCurrent: z.boolean().describe('Whether this request came by it.'),
    createdAt: z.number().describe('When it began.'),
  })
  .meta({ id: 'Session', description: 'A browser that is signed in.' });

export type Session = z.infer<typeof sessionSchema>;

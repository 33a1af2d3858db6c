import { z } from 'zod';

export const guestSchema = z
  .object({
    id: z.string().describe('The opaque id that logs record.'),
    name: z.string().nullable().describe('What other players see.'),
  })
  .meta({
    id: 'Guest',
    description: 'A person, with or without an account, who owns seats and saved scenarios.',
  });

export type Guest = z.infer<typeof guestSchema>;

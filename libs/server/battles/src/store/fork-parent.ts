import { momentSchema } from '@sandtable/battle';
import { z } from 'zod';

export const parentSchema = z
  .object({
    battleId: z.string().nullable().describe("The original's id. Null for a fork that came from a file."),
    key: z
      .string()
      .nullable()
      .describe('For its creator, but for no API token: the key with which they read the original.'),
    seq: z.int().describe("The original's entry that play goes on from."),
    hash: z.string().describe("That entry's hash."),
    moment: momentSchema,
  })
  .meta({ id: 'ForkParent', description: 'The battle and the moment that a fork starts from.' });

export type ForkParent = z.infer<typeof parentSchema>;

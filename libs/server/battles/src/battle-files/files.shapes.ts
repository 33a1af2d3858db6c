import { z } from 'zod';
import { battleSchema } from '../reading/battles.shapes';
import { readingSchema } from '../access/access.shapes';

export const exportQuerySchema = readingSchema.pick({ key: true }).extend({
  photos: z.boolean().optional().describe('False to leave the photos out.'),
});

export const keepQuerySchema = z.object({
  unlessKept: z
    .boolean()
    .optional()
    .describe('True to get your copy of this file, if you have one, and not a second.'),
});

export const exportedSchema = z
  .object({
    name: z.string().describe('A name to save it under.'),
    text: z.string().describe('The file, which `sandtable verify` checks.'),
    photosLeftOut: z.int().describe('How many photos would have taken it past 32 MB.'),
  })
  .meta({ id: 'ExportedBattle', description: "A closed battle's whole log." });

export const importedSchema = z
  .object({
    battle: battleSchema,
    finalHash: z.string().describe("The last entry's hash. Verifying proves consistency, not origin."),
    serverDice: z.int().describe("How many of the server's dice were checked."),
    declaredDice: z.int().describe('How many dice the players typed in. Nothing can vouch for those.'),
    decisionsChecked: z.boolean().describe('False when it was played under an older version of the rules.'),
    leftOut: z.int().describe('How many of its notes and photos were damaged or over the limits.'),
    alreadyKept: z.boolean().describe('True if `unlessKept` found your copy, so that nothing was stored.'),
  })
  .meta({
    id: 'ImportedBattle',
    description: 'A read-only battle from a file. Its `verification` says what was checked.',
  });

export type ExportQuery = z.infer<typeof exportQuerySchema>;
export type KeepQuery = z.infer<typeof keepQuerySchema>;
export type Exported = z.infer<typeof exportedSchema>;
export type Imported = z.infer<typeof importedSchema>;

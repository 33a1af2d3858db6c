import { visibilitySchema } from '@sandtable/server-identity';
import { z } from 'zod';

export const sharingSchema = z
  .strictObject({
    visibility: visibilitySchema,
    club: z
      .string()
      .max(100)
      .nullish()
      .describe('One of your clubs, or null for none. By default, as it is.'),
  })
  .meta({ id: 'BattleSharing', description: 'Who may watch a battle without its spectator link.' });

export type BattleSharing = z.infer<typeof sharingSchema>;

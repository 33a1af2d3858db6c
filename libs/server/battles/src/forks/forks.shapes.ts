import { diceKindSchema } from '@sandtable/battle';
import { z } from 'zod';
import { createBattleSchema } from '../creation/creation.shapes';

export const forkBattleSchema = createBattleSchema
  .pick({ blue: true, red: true, umpire: true, clock: true, pace: true, contribution: true })
  .extend({
    seq: z
      .int()
      .min(1)
      .describe('The entry to play on from. If the battle was decided by then, the last one before that.'),
    dice: diceKindSchema.optional().describe('By default, as in the original.'),
  })
  .meta({ id: 'ForkBattle', description: 'Where to play on from, and who is to sit where.' });

export type ForkBattle = z.infer<typeof forkBattleSchema>;

import { resultSchema } from '@sandtable/competition';
import { z } from 'zod';
import { reasonSchema } from '../model/common.shapes';

const despiteScores = z
  .boolean()
  .optional()
  .describe('True to say that the winner really has fewer victory points. Otherwise that is refused.');

export const reportSchema = resultSchema
  .extend({ despiteScores })
  .meta({ id: 'ResultReport', description: "A player's word on a game." });

export const disputeSchema = z
  .strictObject({ note: reasonSchema.default('').describe('What is wrong with the report.') })
  .meta({ id: 'Dispute', description: "Rejects an opponent's report." });

export const rulingSchema = z
  .strictObject({
    result: resultSchema.nullable().default(null).describe('Null leaves the game with no result.'),
    reason: reasonSchema
      .default('')
      .describe('For the audit trail. Needed to change a result that counts, or to settle a dispute.'),
    despiteScores,
  })
  .meta({ id: 'Ruling', description: "An organiser's word on a game." });

export type Report = z.infer<typeof reportSchema>;
export type Dispute = z.infer<typeof disputeSchema>;
export type Ruling = z.infer<typeof rulingSchema>;

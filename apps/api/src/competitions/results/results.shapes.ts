import { resultSchema } from '@sandtable/competition';
import { z } from 'zod';
import { COMPETITION_LIMITS } from '../limits';

export const reasonSchema = z.string().trim().max(COMPETITION_LIMITS.reasonCharacters);

export const disputeSchema = z
  .strictObject({ note: reasonSchema.default('').describe('What is wrong with the report.') })
  .meta({ id: 'Dispute', description: "Sends an opponent's report to an organiser." });

export const rulingSchema = z
  .strictObject({
    result: resultSchema.nullable().default(null).describe('Null leaves the game with no result.'),
    reason: reasonSchema
      .default('')
      .describe('For the audit trail. Needed to change a result that counts, or to settle a dispute.'),
  })
  .meta({ id: 'Ruling', description: "An organiser's word on a game." });

export type Dispute = z.infer<typeof disputeSchema>;
export type Ruling = z.infer<typeof rulingSchema>;

import { coachingSchema, hintSchema, mistakeSchema } from '@sandtable/review';
import { z } from 'zod';
import { orderToGiveSchema } from '../play/candidates.shapes';

// The domain knows no API's types, so its orders are given theirs here.
const AS_TEXT = 'GraphQL gives an order as JSON text.';

const mistakeAnswerSchema = mistakeSchema
  .extend({
    played: orderToGiveSchema.describe(`${mistakeSchema.shape.played.description} ${AS_TEXT}`),
    better: z.array(orderToGiveSchema).describe(`${mistakeSchema.shape.better.description} ${AS_TEXT}`),
  })
  .meta({ ...mistakeSchema.meta(), id: 'CoachedMistake' });

const coachingAnswerSchema = coachingSchema
  .extend({ mistakes: z.array(mistakeAnswerSchema).describe(`${coachingSchema.shape.mistakes.description}`) })
  .meta({ ...coachingSchema.meta() });

export const coachingStatusSchema = z
  .enum(['none', 'working', 'done', 'failed'])
  .meta({ id: 'CoachingStatus', description: 'How far the coach is with a battle.' });

export const coachingRunSchema = z
  .object({
    status: coachingStatusSchema,
    progress: z.number().describe('The share of the work that is done, from 0 to 1.'),
    problem: z.string().nullable().describe('Why it failed. Null unless it did.'),
    coaching: coachingAnswerSchema.nullable().describe('Null until it is done.'),
  })
  .meta({ id: 'CoachingRun', description: "A battle's coaching, or how far it has got." });

export const hintAnswerSchema = hintSchema
  .extend({
    seq: z.int().describe('The entry that it follows. Send it as `expectedSeq`.'),
    orders: z.array(orderToGiveSchema).describe(`${hintSchema.shape.orders.description} ${AS_TEXT}`),
  })
  .meta({ ...hintSchema.meta() });

export type CoachingRun = z.infer<typeof coachingRunSchema>;
export type HintAnswer = z.infer<typeof hintAnswerSchema>;

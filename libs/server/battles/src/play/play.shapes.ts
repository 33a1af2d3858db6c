import {
  answerSchema,
  instructionSchema,
  momentSchema,
  narrationSchema,
  oddsSchema,
  seatSchema,
  standingSchema,
} from '@sandtable/battle';
import {
  anyEventSchema,
  anyOrderSchema,
  anyPromptSchema,
  anyViewSchema,
  connectionSchema,
  resumeSchema,
} from '@sandtable/server-platform';
import { z } from 'zod';
import { readingSchema } from '../access/access.shapes';

export const battleStateSchema = standingSchema
  .extend({
    prompts: z.array(anyPromptSchema).describe("The viewer's decisions."),
    game: anyViewSchema.describe('The position.'),
  })
  .meta({ id: 'BattleState', description: 'A battle as of one entry, as far as the viewer may know it.' });

const toldEventSchema = narrationSchema
  .extend({
    event: anyEventSchema.describe('The facts behind the sentence.'),
    instruction: instructionSchema,
    moment: momentSchema.describe(
      'Where play stood just after it. One entry can end a turn and begin the next.',
    ),
    groups: z
      .array(z.string())
      .describe('The teams and formations to which those who took part then belonged.'),
  })
  .meta({ id: 'ToldEvent', description: 'An event with its words.' });

export const timelineEntrySchema = z
  .object({
    seq: z.int().describe('Its place in the log, from 1.'),
    seat: seatSchema.nullable().describe("Who gave the order; null for the referee's own entries."),
    at: z.number().describe('Its time, in milliseconds since 1970.'),
    hash: z.string().describe('Its link in the chain.'),
    moment: momentSchema.describe('Where play stood afterwards.'),
    declared: z.boolean().describe('Whether the players declared a measurement or a die for it.'),
    reason: z.string().nullable().describe("The umpire's reason."),
    events: z.array(toldEventSchema).describe('What the viewer may know of it: nothing, for a secret order.'),
  })
  .meta({ id: 'TimelineEntry', description: 'One accepted order, with what came of it.' });

export const timelineConnectionSchema = connectionSchema('Timeline', timelineEntrySchema);

export const battleUpdateSchema = z
  .object({ entry: timelineEntrySchema, state: battleStateSchema.describe('The battle just after it.') })
  .meta({ id: 'BattleUpdate', description: 'One entry, with the state that it leaves.' });

export const giveOrderSchema = z
  .strictObject({
    order: anyOrderSchema.describe('The order.'),
    idempotencyKey: z
      .string()
      .min(1)
      .max(100)
      .describe('Any text that you have not used in this battle. A retry gets the first answer.'),
    seat: seatSchema
      .optional()
      .describe('Who gives it. By default your seat; on a shared screen, the side to act.'),
    expectedSeq: z
      .int()
      .min(1)
      .optional()
      .describe('The latest entry that you know. If the log has moved on, you get a conflict.'),
    answers: z
      .array(answerSchema)
      .max(100)
      .optional()
      .describe('Answers to the questions that this order came back with, in the order asked.'),
    reason: z
      .string()
      .trim()
      .min(1)
      .max(1000)
      .optional()
      .describe('Why. The umpire must give one, and everybody can read it.'),
  })
  .meta({ id: 'GiveOrder', description: 'An order, with what makes it safe to send twice.' });

export const orderAcceptedSchema = z
  .object({
    entry: timelineEntrySchema.describe("The order's entry."),
    state: battleStateSchema.describe('The battle afterwards, closed if the order ended it.'),
  })
  .meta({ id: 'OrderAccepted', description: 'The order is in the log for good.' });

export const oddsRequestSchema = z
  .strictObject({ order: anyOrderSchema.describe('The order that you are thinking of.') })
  .meta({ id: 'OddsRequest', description: 'An order to weigh up.' });

export const oddsAnswerSchema = z
  .object({ odds: oddsSchema.nullable().describe('Null for an order that has none.') })
  .meta({ id: 'OddsAnswer', description: 'The odds of an order.' });

export const stateQuerySchema = readingSchema.extend({
  at: z.int().min(1).optional().describe('The entry that the state follows. By default, the latest.'),
});

export const followSchema = readingSchema.extend(resumeSchema.shape);

export type BattleState = z.infer<typeof battleStateSchema>;
export type ToldEntry = z.infer<typeof timelineEntrySchema>;
export type BattleUpdate = z.infer<typeof battleUpdateSchema>;
export type GiveOrder = z.infer<typeof giveOrderSchema>;
export type OrderAccepted = z.infer<typeof orderAcceptedSchema>;
export type OddsAnswer = z.infer<typeof oddsAnswerSchema>;
export type OddsRequest = z.infer<typeof oddsRequestSchema>;
export type StateQuery = z.infer<typeof stateQuerySchema>;
export type FollowQuery = z.infer<typeof followSchema>;

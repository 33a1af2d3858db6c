import { seatSchema, type PromptBase, type Seat } from '@sandtable/battle';
import { MAX_LENGTH } from '@sandtable/battlefield';
import { anyPromptSchema } from '@sandtable/server-platform';
import { z } from 'zod';

/** These orders are to be sent back, so they have the input's type. GraphQL can return one only as JSON text. */
export const orderToGiveSchema = z.custom<unknown>().meta({ id: 'OrderInput' });

/** REST and GraphQL each give an order in the form in which they take one. */
export function candidatesSchemaOf(order: z.ZodType): z.ZodType<Candidates> {
  const choiceSchema = z
    .object({
      prompt: anyPromptSchema.describe('The decision.'),
      orders: z
        .array(order)
        .describe('Legal answers to it: a fair spread and not all, and never none for a required prompt.'),
    })
    .meta({ id: 'PromptCandidates', description: 'One prompt, with orders that would answer it.' });

  return z
    .object({
      seq: z.int().describe('The entry that they follow. Send it as `expectedSeq`.'),
      seat: seatSchema.describe('Who may give them.'),
      choices: z.array(choiceSchema).describe("One for each of the seat's prompts."),
    })
    .meta({
      id: 'Candidates',
      description: 'Orders that a seat could give now, made only from what it knows.',
    });
}

export const candidatesSchema = candidatesSchemaOf(orderToGiveSchema);

export const candidatesQuerySchema = z.object({
  seat: seatSchema.optional().describe('One of your seats. By default, as for an order.'),
});

export const routesQuerySchema = candidatesQuerySchema.extend({
  unit: z.string().max(100).describe("The unit's id."),
  x: z.int().min(0).max(MAX_LENGTH).describe('Hundredths of an inch east of the west edge.'),
  y: z.int().min(0).max(MAX_LENGTH).describe('Hundredths of an inch south of the north edge.'),
});

export interface Candidates {
  seq: number;
  seat: Seat;
  choices: { prompt: PromptBase; orders: unknown[] }[];
}

export type RoutesQuery = z.infer<typeof routesQuerySchema>;
export type Route = Omit<RoutesQuery, 'seat'>;
export type CandidatesQuery = z.infer<typeof candidatesQuerySchema>;

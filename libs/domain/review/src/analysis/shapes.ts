import { sideSchema } from '@sandtable/battle';
import * as z from 'zod';

/** The fields of anything that happened at one moment. */
export const dated = {
  seq: z.int().describe('The entry in which it happened.'),
  turn: z.int().describe('Its turn.'),
};

export const span = {
  from: z.int().describe('The first entry.'),
  to: z.int().describe('The last entry.'),
};

export const side = (description: string): typeof sideSchema => sideSchema.describe(description);
export const count = (description: string): z.ZodInt => z.int().describe(description);
export const amount = (description: string): z.ZodNumber => z.number().describe(description);
export const text = (description: string): z.ZodString => z.string().describe(description);

export function named<Shape extends z.ZodRawShape>(
  id: string,
  description: string,
  shape: Shape,
): z.ZodObject<Shape> {
  return z.object(shape).meta({ id, description });
}

export function list<Item extends z.ZodType>(item: Item, description: string): z.ZodArray<Item> {
  return z.array(item).describe(description);
}

export const pointInTimeSchema = named('SeriesPoint', 'Two values, which hold until the next point.', {
  ...dated,
  blue: amount("The blue side's value."),
  red: amount("The red side's value."),
});

export type SeriesPoint = z.infer<typeof pointInTimeSchema>;

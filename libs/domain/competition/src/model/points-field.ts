import * as z from 'zod';

/** A setting that says what a result is worth. */
export function pointsFor(usual: number, description: string): z.ZodDefault<z.ZodNumber> {
  return z.number().min(-100).max(100).multipleOf(0.01).default(usual).describe(description);
}

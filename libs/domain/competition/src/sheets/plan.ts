import { z } from 'zod';

export const rowPlanSchema = z
  .object({
    row: z.int().describe('Its number, as a spreadsheet shows it.'),
    action: z.enum(['add', 'change', 'none', 'problem']).meta({
      id: 'SheetRowAction',
      description: 'What importing does with a row. One problem stops the whole import.',
    }),
    subject: z.string().describe('Whom or what it is about.'),
    detail: z.string().describe('What is added or changed, or what is wrong.'),
  })
  .meta({ id: 'SheetRow', description: 'What one row of a spreadsheet comes to.' });

export type RowPlan = z.infer<typeof rowPlanSchema>;

/** What every kind of line has. */
export interface SheetLine {
  row: number;
  problems: string[];
}

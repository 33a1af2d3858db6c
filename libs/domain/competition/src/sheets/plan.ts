import * as z from 'zod';
import { nameMatchSchema } from './layout';

export const rowPlanSchema = z
  .object({
    row: z.int().describe('Its number, as a spreadsheet shows it.'),
    action: z.enum(['add', 'change', 'none', 'problem']).meta({
      id: 'SheetRowAction',
      description: 'What importing does with a row. One problem stops the whole import.',
    }),
    subject: z.string().describe('Whom or what it is about.'),
    detail: z.string().describe('What is added or changed, or what is wrong.'),
    warning: z.string().nullable().describe('What is doubtful about the row, or why it is left out.'),
    likelyMatches: z
      .array(nameMatchSchema)
      .describe('Known players whom a name in the row may stand for. Send one back as a match to accept it.'),
  })
  .meta({ id: 'SheetRow', description: 'What one row of a spreadsheet comes to.' });

export type RowPlan = z.infer<typeof rowPlanSchema>;

/** What every kind of line has. */
export interface SheetLine {
  row: number;
  problems: string[];
  warnings: string[];
}

import * as z from 'zod';
import { SHEET_LIMITS } from './limits';

export const sheetFieldSchema = z
  .enum([
    ...['name', 'firstName', 'lastName', 'club', 'side', 'rating', 'division', 'dropped', 'attending'],
    ...['faction', 'team', 'partner', 'paid'],
    ...['round', 'player', 'opponent', 'result', 'winner', 'playerScore', 'opponentScore', 'table'],
  ] as const)
  .meta({ id: 'SheetField', description: 'What a column of a spreadsheet holds.' });

export type Field = z.infer<typeof sheetFieldSchema>;

/** A field, or one of an event's own scores: its column's name after an equals sign. */
export type CellKey = Field | `=${string}`;

export const fieldInWords = (field: CellKey): string =>
  field.startsWith('=') ? `"${field.slice(1)}"` : field.replace(/[A-Z]/, ' $&').toLowerCase();

const text = z.string().max(200);

export const columnChoiceSchema = z
  .object({
    field: sheetFieldSchema,
    column: text.describe('The letter or the heading of the column that holds it. Empty for none.'),
  })
  .meta({ id: 'SheetColumnChoice', description: 'Says which column holds something.' });

export const nameMatchSchema = z
  .object({
    name: text.describe('The name as the sheet has it.'),
    player: text.describe('The name of the player who is meant.'),
  })
  .meta({
    id: 'SheetNameMatch',
    description: 'A name in a sheet that stands for a player with another spelling.',
  });

/** How the organiser wants a sheet read. Whatever is left out is guessed. */
export const sheetChoicesSchema = z.object({
  tab: text.optional().describe("The name of the workbook's tab to read."),
  headingRow: z
    .int()
    .min(0)
    .max(SHEET_LIMITS.headingRows)
    .optional()
    .describe('The number of the row of headings, or 0 if there is none.'),
  columns: z.array(columnChoiceSchema).max(50).optional(),
  matches: z.array(nameMatchSchema).max(1000).optional(),
});

export const sheetLayoutSchema = z
  .object({
    tabs: z.array(z.string()).describe("A workbook's visible tabs that hold something. Empty for text."),
    tab: z.string().nullable().describe('The tab that was read.'),
    headingRow: z.int().describe('The number of the row of headings, or 0 if there is none.'),
    firstRows: z
      .array(z.string())
      .describe('The start of each row that could hold the headings, from row 1.'),
    fields: z.array(sheetFieldSchema).describe('What a column of this kind of sheet can hold.'),
    columns: z
      .array(
        z
          .object({
            letter: z.string().describe('Its letter, as a spreadsheet shows it.'),
            heading: z.string().describe('Empty if it has none.'),
            examples: z.array(z.string()).describe('The first three values in it.'),
            field: sheetFieldSchema
              .nullable()
              .describe('What it was taken for. Null for a named score, or if it is not used.'),
            score: z.string().nullable().describe('The named score that it holds, going by its heading.'),
          })
          .meta({ id: 'SheetColumn', description: 'A column of a spreadsheet.' }),
      )
      .describe('Every column that holds something.'),
  })
  .meta({ id: 'SheetLayout', description: 'Which tab, row of headings and columns were taken for what.' });

export type ColumnChoice = z.infer<typeof columnChoiceSchema>;
export type SheetChoices = z.infer<typeof sheetChoicesSchema>;
export type SheetLayout = z.infer<typeof sheetLayoutSchema>;

/** "name=B" as its two sides, for a command line or a query string. */
export function sidesOf(pair: string): [string, string] | undefined {
  const at = pair.indexOf('=', 1);
  return at < 0 ? undefined : [pair.slice(0, at).trim(), pair.slice(at + 1).trim()];
}

/** A for 0, Z for 25, AA for 26. */
export function letterOf(column: number): string {
  return (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

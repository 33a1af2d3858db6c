import { listed } from '@sandtable/battle';
import { settingsSchema, tieBreakSchema, type Points, type TieBreak } from '@sandtable/competition';
import { InvalidArgumentError, type Command } from 'commander';
import { decimal, notEmpty, wholeNumber } from '../io/arguments';
import type { Terminal } from '../io/terminal';
import type { PairOptions } from '../pair/pair';

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];
const headingRow = wholeNumber(0, 50);

function points(text: string): Points {
  const [win, draw, loss, bye = win, extra] = text.split(',').map(decimal);
  const { data } = settingsSchema.shape.points.safeParse({ win, draw, loss, bye });
  if (data && loss !== undefined && extra === undefined) return data;
  throw new InvalidArgumentError('It must be three or four numbers up to 100, such as 1,0.5,0.');
}

function tieBreaks(text: string): TieBreak[] {
  const { data } = settingsSchema.shape.tieBreaks.safeParse(text.split(',').map((name) => name.trim()));
  if (data) return data;
  throw new InvalidArgumentError(
    `It must be a list of ${listed(tieBreakSchema.options, 'or')}, with commas.`,
  );
}

export function addPair(program: Command, terminal: Terminal): void {
  program
    .command('pair')
    .description('pair the next round of a Swiss from spreadsheets, or give its standings')
    .argument('<players>', 'CSV or xlsx with names, and optionally club, side, rating and dropped')
    .option(
      '--results <file>',
      'the games so far: round, player, opponent (empty for a bye) and result or scores',
      notEmpty,
    )
    .option(
      '--column <field=column>',
      "a column's letter or heading, as in name=B; repeat it for each field",
      repeated,
    )
    .option(
      '--match <name=player>',
      'a name in the results that stands for a player; may be repeated',
      repeated,
    )
    .option('--tab <name>', 'the tab that holds the players', notEmpty)
    .option('--heading-row <n>', "the row of the players' headings, or 0 for none", headingRow)
    .option('--results-tab <name>', 'the tab that holds the results', notEmpty)
    .option('--results-heading-row <n>', "the row of the results' headings, or 0 for none", headingRow)
    .option(
      '--points <win,draw,loss[,bye]>',
      'what each is worth (default: 3,1,0, and a bye as a win)',
      points,
    )
    .option('--tie-breaks <list>', `the weightiest first, of ${listed(tieBreakSchema.options)}`, tieBreaks)
    .option('--standings', 'print the standings instead of pairing')
    .option('--standings-file <file>', 'write the standings as CSV', notEmpty)
    .option('--seed <n>', 'decides whatever is left to chance', wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option('--json', 'print JSON')
    // Loaded late, so that help is given without the readers.
    .action(async (file: string, options: PairOptions) =>
      (await import('../pair/pair')).pair(file, options, terminal),
    );
}

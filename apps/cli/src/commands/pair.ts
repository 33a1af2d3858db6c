import { counted } from '@sandtable/battle';
import { draftWarnings, MOST_ENTRANTS, pairNextRound, type Round } from '@sandtable/competition';
import {
  planPlayers,
  readPlayers,
  readResults,
  SHEET_LIMITS,
  SHEET_TOO_LARGE,
  swissFromSheets,
  type Read,
  type RowPlan,
} from '@sandtable/competition/sheets';
import type { Command } from 'commander';
import { notEmpty, wholeNumber } from '../io/arguments';
import { Failure } from '../io/failure';
import { readBytes } from '../io/files';
import { columns, printable, printJson, printLines, type Terminal } from '../io/terminal';
import type { Context } from '../registered';

interface Options {
  results?: string;
  seed: number;
  json?: true;
}

const MOST_PROBLEMS = 20;

async function linesOf<Line>(
  file: string,
  read: (bytes: Uint8Array) => Promise<Read<Line>>,
  terminal: Terminal,
): Promise<Line[]> {
  const { lines, notes, problem } = await read(
    await readBytes(file, { bytes: SHEET_LIMITS.bytes, exceeded: SHEET_TOO_LARGE }),
  );
  if (problem) throw new Failure(`${file}: ${problem}`);
  for (const note of notes) terminal.err(printable(`${file}: ${note}\n`));
  return lines;
}

function refuseProblems(file: string | undefined, rows: RowPlan[]): void {
  const problems = rows
    .filter(({ action }) => action === 'problem')
    .map(({ row, subject, detail }) => `${file}: row ${row}${subject && ` (${subject})`}: ${detail}`);
  if (problems.length === 0) return;
  const more = problems.splice(MOST_PROBLEMS).length;
  throw new Failure(
    [...problems, ...(more > 0 ? [`${file}: and ${counted(more, 'more row')}.`] : [])].join('\n'),
  );
}

function inWords({ number, games }: Round, seed: number, warnings: string[]): string[] {
  const rows = games
    .toSorted((a, b) => (a.table ?? games.length) - (b.table ?? games.length))
    .map(({ table, first, second }) => [second === null ? 'Bye' : String(table), first, second ?? '']);
  return [
    `Round ${number}, seed ${seed}`,
    '',
    ...columns([['Table', 'First side', 'Second side'], ...rows]),
    ...(warnings.length > 0 ? ['', ...warnings.map((warning) => `Warning: ${warning}`)] : []),
  ];
}

async function pair(file: string, options: Options, terminal: Terminal): Promise<void> {
  const players = await linesOf(
    file,
    (bytes) => readPlayers(bytes, ['club', 'side', 'rating', 'dropped']),
    terminal,
  );
  if (players.length > MOST_ENTRANTS)
    throw new Failure(`${file}: The limit is ${MOST_ENTRANTS.toLocaleString('en')} players.`);
  refuseProblems(file, planPlayers([], players).rows);
  const results = options.results ? await linesOf(options.results, readResults, terminal) : [];
  const { competition, problems, left } = swissFromSheets(players, results, options.seed);
  refuseProblems(options.results, problems);

  const round = pairNextRound(competition);
  if (!round.ok)
    throw new Failure(`${round.code === 'tooFewPlayers' ? file : options.results}: ${round.message}`);
  const { games } = round.value;
  const warnings = [
    ...left.map((name) => `${name} has results but is not among the players, and is taken to have dropped.`),
    ...draftWarnings(competition, round.value).map(({ message }) => message),
  ];
  if (!options.json) return printLines(terminal, inWords(round.value, options.seed, warnings));
  printJson(terminal, {
    pairs: games.flatMap(({ first, second }) => (second === null ? [] : [[first, second]])),
    bye: games.find(({ second }) => second === null)?.first ?? null,
    warnings,
  });
}

export function addPair(program: Command, { terminal }: Context): void {
  program
    .command('pair')
    .description('pair the next round of a Swiss from spreadsheets')
    .argument('<players>', 'CSV or xlsx with the column name, and optionally club, side, rating and dropped')
    .option(
      '--results <file>',
      'the games so far: round, player, opponent (empty for a bye) and result (win, draw or loss)',
      notEmpty,
    )
    .option('--seed <n>', 'decides whatever is left to chance', wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option('--json', 'print JSON')
    .action((file: string, options: Options) => pair(file, options, terminal));
}

import { counted, listed } from '@sandtable/battle';
import {
  draftWarnings,
  MOST_ENTRANTS,
  pairNextRound,
  type Competition,
  type Points,
  type Round,
  type TieBreak,
} from '@sandtable/competition';
import {
  planPlayers,
  RESULT_FIELDS,
  sheetFieldSchema,
  sidesOf,
  swissFromSheets,
  writeCsv,
  type RowPlan,
  type SheetChoices,
} from '@sandtable/competition/sheets';
import { Failure } from '../io/failure';
import { isSameFile, writeAtomically } from '../io/files';
import { columns, printable, printJson, printLines, type Terminal } from '../io/terminal';
import { linesOf } from './read-sheet';
import { standingsTable } from './standings-table';

export interface PairOptions {
  results?: string;
  column?: string[];
  match?: string[];
  tab?: string;
  headingRow?: number;
  resultsTab?: string;
  resultsHeadingRow?: number;
  points?: Partial<Points>;
  tieBreaks?: TieBreak[];
  standings?: true;
  standingsFile?: string;
  seed: number;
  json?: true;
}

const MOST_ROWS = 20;

function sidesIn(option: string, pair: string): [string, string] {
  const sides = sidesOf(pair);
  if (!sides)
    throw new Failure(`${option} needs an equals sign between its two sides, which "${pair}" lacks.`);
  return sides;
}

/** No field is in both sheets, so each `--column` finds its own. */
function choicesOf(options: PairOptions): Record<'players' | 'results', SheetChoices> {
  const chosen = (options.column ?? []).map((pair) => {
    const [name, column] = sidesIn('--column', pair);
    const field = sheetFieldSchema.options.find(
      (each) => each.toLowerCase() === name.replace(/\W/g, '').toLowerCase(),
    );
    if (!field)
      throw new Failure(`There is no field "${name}". Choose ${listed(sheetFieldSchema.options, 'or')}.`);
    if (RESULT_FIELDS.includes(field) && !options.results)
      throw new Failure(`--column ${pair} needs --results.`);
    return { field, column };
  });
  const matches = (options.match ?? [])
    .map((pair) => sidesIn('--match', pair))
    .map(([name, player]) => ({ name, player }));
  const ofResults = chosen.filter(({ field }) => RESULT_FIELDS.includes(field));
  return {
    players: {
      tab: options.tab,
      headingRow: options.headingRow,
      columns: chosen.filter((each) => !ofResults.includes(each)),
    },
    results: { tab: options.resultsTab, headingRow: options.resultsHeadingRow, columns: ofResults, matches },
  };
}

/** Prints what is doubtful or left out, and refuses what is wrong. */
function checkRows(file: string | undefined, rows: RowPlan[], terminal: Terminal): void {
  const about = ({ row, subject }: RowPlan): string => `${file}: row ${row}${subject && ` (${subject})`}:`;
  for (const row of rows) if (row.warning) terminal.err(printable(`${about(row)} ${row.warning}\n`));
  const problems = rows
    .filter(({ action }) => action === 'problem')
    .map((row) => `${about(row)} ${row.detail}`);
  if (problems.length === 0) return;
  const more = problems.splice(MOST_ROWS).length;
  const [match] = rows.flatMap(({ likelyMatches }) => likelyMatches);
  if (more > 0) problems.push(`${file}: and ${counted(more, 'more row')}.`);
  if (match) problems.push(`If so, correct the sheet, or add --match "${match.name}=${match.player}".`);
  throw new Failure(problems.join('\n'));
}

function inWords({ number, games }: Round, seed: number): string[] {
  const rows = games
    .toSorted((a, b) => (a.table ?? games.length) - (b.table ?? games.length))
    .map(({ table, first, second }) => [second === null ? 'Bye' : String(table), first, second ?? '']);
  return [`Round ${number}, seed ${seed}`, '', ...columns([['Table', 'First side', 'Second side'], ...rows])];
}

interface Output {
  lines: string[];
  json: object;
  warnings: string[];
}

function nextRound(competition: Competition, file: string, { results, seed }: PairOptions): Output {
  const round = pairNextRound(competition);
  if (!round.ok) throw new Failure(`${round.code === 'tooFewPlayers' ? file : results}: ${round.message}`);
  const { games } = round.value;
  return {
    lines: inWords(round.value, seed),
    json: {
      pairs: games.flatMap(({ first, second }) => (second === null ? [] : [[first, second]])),
      bye: games.find(({ second }) => second === null)?.first ?? null,
    },
    warnings: draftWarnings(competition, round.value).map(({ message }) => message),
  };
}

function standingsSoFar(competition: Competition): Output {
  const { rows, json } = standingsTable(competition);
  const shown = rows.map((cells) =>
    cells.map((cell) => (typeof cell === 'number' ? `${Number(cell.toFixed(3))}` : cell)),
  );
  return { lines: columns(shown), json: { standings: json }, warnings: [] };
}

export async function pair(file: string, options: PairOptions, terminal: Terminal): Promise<void> {
  const { results: resultsFile, standingsFile, points, tieBreaks } = options;
  for (const input of [file, resultsFile])
    if (input && standingsFile && (await isSameFile(input, standingsFile)))
      throw new Failure(`The standings would be written over ${input}. Name another file.`);

  const choices = choicesOf(options);
  const lines = await linesOf('players', file, choices.players, terminal);
  const players = lines.filter(({ isAbsent }) => !isAbsent);
  if (players.length > MOST_ENTRANTS)
    throw new Failure(`${file}: The limit is ${MOST_ENTRANTS.toLocaleString('en')} players.`);
  checkRows(file, planPlayers([], lines).rows, terminal);
  const results = resultsFile ? await linesOf('results', resultsFile, choices.results, terminal) : [];
  const { competition, rows, left } = swissFromSheets(players, results, options.seed, { points, tieBreaks });
  checkRows(resultsFile, rows, terminal);

  const output = options.standings ? standingsSoFar(competition) : nextRound(competition, file, options);
  if (standingsFile) await writeAtomically(standingsFile, writeCsv(standingsTable(competition).rows));
  const warnings = [
    ...left.map((name) => `${name} has results but is not among the players, and is taken to have dropped.`),
    ...output.warnings,
  ];
  if (options.json) return printJson(terminal, { ...output.json, warnings });
  const after = warnings.length > 0 ? ['', ...warnings.map((warning) => `Warning: ${warning}`)] : [];
  printLines(terminal, [...output.lines, ...after]);
}

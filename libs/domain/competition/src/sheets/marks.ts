// A judge's sheet: a row for each player, and a column for each judged score.
import { listed } from '@sandtable/battle';
import type { EventScore } from '../model/scoring';
import { isVoted, scoringOf } from '../model/scoring-rules';
import { wordOf } from './cells';
import type { SheetKind } from './headings';
import { byName, MOST_MATCHES, nearNames } from './near-names';
import type { RowPlan, SheetLine } from './plan';
import { kindWith, nameIn } from './players';
import type { Scored } from './result-scores';
import { readSheet, type GivenSheet, type Read } from './sheet';

export interface MarksLine extends SheetLine {
  name: string;
  marks: { score: string; scoreName: string; value: number }[];
}

export interface MarkedEntrant {
  id: string;
  name: string;
  marks: readonly { score: string; value: number }[];
}

export interface MarksPlan {
  rows: RowPlan[];
  marks: { entrant: string; score: string; value: number }[];
}

function kindFor(judged: EventScore[]): SheetKind {
  const { headings, ...players } = kindWith([]);
  const { attending, ...names } = headings;
  const named = judged.map(({ key, name, max }) => {
    const word = wordOf(name) || wordOf(key);
    return {
      name,
      headings: ['', 'score', 'mark', 'points', 'total', `${max}`, `outof${max}`].map((end) => word + end),
      orElse: judged.length === 1 ? ['total', 'score', 'mark', 'points'] : [],
    };
  });
  return { ...players, headings: names, named };
}

/** The totals of votes are worked out, so they are never read. */
export async function readMarks(sheet: GivenSheet, event: Scored): Promise<Read<MarksLine>> {
  const judged = scoringOf(event).eventScores.filter((score) => !isVoted(score));
  if (judged.length === 0) {
    const problem =
      'This competition has no score that a judge gives. Add one under Scoring in its settings.';
    return { lines: [], layout: null, notes: [], problem };
  }
  const read = await readSheet(sheet, kindFor(judged), (rows) =>
    rows.map((row): MarksLine => {
      const marks = judged.flatMap(({ key, name, max }) => {
        const value = row.figure(`=${name}`, { least: 0, most: max });
        return value === undefined ? [] : [{ score: key, scoreName: name, value }];
      });
      const { number, problems, warnings } = row;
      return { row: number, name: row.meantBy(nameIn(row)), marks, problems, warnings };
    }),
  );
  if (read.problem || read.layout?.columns.some(({ score }) => score)) return read;
  const wanted = listed(
    judged.map(({ name }) => `"${name}"`),
    'or',
  );
  return { ...read, lines: [], problem: `No column of marks was found. Head one ${wanted}.` };
}

/** An empty cell leaves the mark that is there. */
export function planMarks(entrants: readonly MarkedEntrant[], lines: readonly MarksLine[]): MarksPlan {
  const [called, near] = [byName(entrants), nearNames(entrants.map(({ name }) => name))];
  const rowOf = new Map<MarkedEntrant, number>();
  const marks: MarksPlan['marks'] = [];
  const rows = lines.map(({ row, name, warnings, ...line }): RowPlan => {
    const entrant = called(name);
    const likely = entrant || !name ? [] : near(name).slice(0, MOST_MATCHES);
    const problems = [...line.problems];
    if (!name) problems.push('The name is missing.');
    else if (!entrant)
      problems.push(
        `${name.slice(0, 200)} is not among the players.${likely[0] ? ` Is it ${listed(likely, 'or')}?` : ''}`,
      );
    else if (rowOf.has(entrant)) problems.push(`Row ${rowOf.get(entrant)} is for the same player.`);
    else rowOf.set(entrant, row);

    const news = line.marks
      .map((mark) => ({ ...mark, was: entrant?.marks.find(({ score }) => score === mark.score)?.value }))
      .filter(({ value, was }) => value !== was);
    if (entrant) marks.push(...news.map(({ score, value }) => ({ entrant: entrant.id, score, value })));
    const change = news.some(({ was }) => was !== undefined) ? 'change' : news.length > 0 ? 'add' : 'none';
    const details = news.map(
      ({ scoreName, was, value }) => `${scoreName}: ${was === undefined ? '' : `${was} → `}${value}`,
    );
    return {
      row,
      action: problems.length > 0 ? 'problem' : change,
      subject: name.slice(0, 100),
      detail: problems.join(' ') || details.join(' · '),
      warning: warnings.join(' ') || null,
      likelyMatches: likely.map((player) => ({ name, player })),
    };
  });
  return { rows, marks };
}

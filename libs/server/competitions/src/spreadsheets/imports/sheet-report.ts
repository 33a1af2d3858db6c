import type { RowPlan, SheetLayout } from '@sandtable/competition/sheets';
import { invalidFile, type Failure } from '@sandtable/server-platform';
import { PREVIEW_ROWS } from '../limits';
import type { SheetReport } from '../spreadsheets.shapes';

const MOST_MISTAKES = 50;

/** What an importer made of a sheet. Unless `problem` or a row objects, it has also made the changes. */
export interface Attempt {
  rows: RowPlan[];
  notes?: string[];
  problem?: string | null;
}

export function hasProblems({ rows, problem }: Attempt): boolean {
  return Boolean(problem) || rows.some(({ action }) => action === 'problem');
}

export function isWorthSaving(attempt: Attempt): boolean {
  return !hasProblems(attempt) && attempt.rows.some(({ action }) => action !== 'none');
}

export function reportOf(
  attempt: Attempt,
  layout: SheetLayout | null,
  preview: boolean,
): SheetReport | Failure {
  const { rows, notes = [], problem = null } = attempt;
  const those = (wanted: RowPlan['action']): RowPlan[] => rows.filter(({ action }) => action === wanted);
  const [problems, changed, added, unchanged] = [
    those('problem'),
    those('change'),
    those('add'),
    those('none'),
  ];
  const warned = rows.filter(({ warning }) => warning);
  if (!preview && hasProblems(attempt)) {
    const byRow = problems
      .slice(0, MOST_MISTAKES)
      .map(({ row, detail }) => ({ path: [], line: row, message: detail }));
    return invalidFile('sheet', problem ? [{ path: [], message: problem }] : byRow);
  }
  return {
    saved: !preview && isWorthSaving(attempt),
    problem,
    notes,
    problems: problems.length,
    changed: changed.length,
    added: added.length,
    unchanged: unchanged.length,
    warnings: warned.length,
    layout,
    rows: [...new Set([...problems, ...warned, ...changed, ...added, ...unchanged])].slice(0, PREVIEW_ROWS),
  };
}

import { groupBy } from '@sandtable/battle';
import type { Competition } from '../model/competition';
import { mainRounds } from '../model/games';
import type { TieBreak } from '../model/settings';
import type { Standing } from '../model/tables';
import { divisionOf } from '../rounds/round-robin';
import { startingOrder } from '../rounds/starting-order';
import { rounded, talliesOf, type Tally } from './tallies';
import { TIE_BREAKS } from './tie-breaks';

interface Line {
  tally: Tally;
  tieBreaks: Standing['tieBreaks'];
}

function split(lines: Line[], valueOf: (line: Line) => number): Line[][] {
  return [...groupBy(lines, valueOf)].sort(([a], [b]) => b - a).map(([, level]) => level);
}

function breakTie(level: Line[], kind: TieBreak): Line[][] {
  const measure = TIE_BREAKS[kind](level.map(({ tally }) => tally));
  const measured = level.map(({ tally, tieBreaks }) => ({
    tally,
    tieBreaks: [...tieBreaks, { kind, value: rounded(measure(tally)) }],
  }));
  return split(measured, ({ tieBreaks }) => tieBreaks.at(-1)?.value ?? 0);
}

function rank(tallies: Tally[], division: number, tieBreaks: TieBreak[]): Standing[] {
  const byPoints = split(
    tallies.map((tally) => ({ tally, tieBreaks: [] })),
    ({ tally }) => tally.points,
  );
  const levels = tieBreaks.reduce(
    (groups, kind) => groups.flatMap((level) => breakTie(level, kind)),
    byPoints,
  );
  const table: Standing[] = [];
  for (const level of levels) {
    const place = table.length + 1;
    for (const { tally, tieBreaks } of level) {
      const { entrant, points, played, counts } = tally;
      table.push({
        entrant: entrant.id,
        place,
        division,
        points,
        played: played.length,
        ...counts,
        tieBreaks,
        movement: null,
      });
    }
  }
  return table;
}

/** As many go down as come up, and nobody does both. */
function markMovements(divisions: Standing[][], promoted: number): void {
  for (const [index, lower] of divisions.entries()) {
    const upper = divisions[index - 1];
    if (!upper) continue;
    const count = Math.min(promoted, Math.floor(upper.length / 2), Math.floor(lower.length / 2));
    for (const line of lower.slice(0, count)) line.movement = 'promoted';
    for (const line of upper.slice(upper.length - count)) line.movement = 'relegated';
  }
}

/** Somebody who was never paired is listed only while he still could be, so a finished stage never changes. */
function listedIn(competition: Competition): (tally: Tally) => boolean {
  const { settings, rounds } = competition;
  const isClosed =
    settings.format === 'knockout' ||
    (settings.format === 'swiss' &&
      (mainRounds(competition).length >= settings.rounds || rounds.at(-1)?.stage === 'cut'));
  return ({ isPaired, entrant }) => isPaired || rounds.length === 0 || (entrant.active && !isClosed);
}

/** The main stage by points and tie-breaks, division by division. Shared places are in starting order. */
export function pointsTable(competition: Competition): Standing[] {
  const { format, tieBreaks, promoted } = competition.settings;
  const tallies = talliesOf(competition);
  const listed = startingOrder(competition)
    .flatMap(({ id }) => tallies.get(id) ?? [])
    .filter(listedIn(competition));
  const divisions = [...groupBy(listed, ({ entrant }) => divisionOf(competition, entrant))]
    .sort(([a], [b]) => a - b)
    .map(([division, members]) => rank(members, division, [...new Set(tieBreaks)]));
  if (format === 'league' && competition.rounds.length > 0) markMovements(divisions, promoted);
  return divisions.flat();
}

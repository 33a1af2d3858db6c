import { groupBy } from '@sandtable/battle';
import type { Competition } from '../model/competition';
import { divisionOf } from '../model/divisions';
import type { FormatTraits } from '../model/format-traits';
import { activeIds, isPastSetRounds } from '../model/games';
import type { TieBreak } from '../model/settings';
import { startingOrder } from '../model/starting-order';
import type { Standing } from '../model/tables';
import { movementsOf } from './promotion';
import { rounded, talliesOf, type Tally } from './tallies';
import { TIE_BREAKS } from './tie-breaks';
import { unplayedRuleOf, type UnplayedRule } from './unplayed-rounds';

interface Line {
  tally: Tally;
  tieBreaks: Standing['tieBreaks'];
}

function split(lines: Line[], valueOf: (line: Line) => number): Line[][] {
  return [...groupBy(lines, valueOf)].sort(([a], [b]) => b - a).map(([, level]) => level);
}

function breakTie(level: Line[], kind: TieBreak, rule: UnplayedRule): Line[][] {
  const measure = TIE_BREAKS[kind](
    level.map(({ tally }) => tally),
    rule,
  );
  const measured = level.map(({ tally, tieBreaks }) => ({
    tally,
    tieBreaks: [...tieBreaks, { kind, value: rounded(measure(tally)) }],
  }));
  return split(measured, ({ tieBreaks }) => tieBreaks.at(-1)?.value ?? 0);
}

function tieRankOf({ tally }: Line): number {
  return tally.entrant.tieRank ?? Number.MAX_SAFE_INTEGER;
}

function rank(tallies: Tally[], division: number, tieBreaks: TieBreak[], rule: UnplayedRule): Standing[] {
  const byPoints = split(
    tallies.map((tally) => ({ tally, tieBreaks: [] })),
    ({ tally }) => tally.points,
  );
  const levels = tieBreaks.reduce(
    (groups, kind) => groups.flatMap((level) => breakTie(level, kind, rule)),
    byPoints,
  );
  const table: Standing[] = [];
  for (const level of levels) {
    const place = table.length + 1;
    for (const { tally, tieBreaks } of level.toSorted((a, b) => tieRankOf(a) - tieRankOf(b))) {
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

/** Somebody who was never paired is listed only while they still could be, so a finished stage never changes. */
function listedIn(competition: Competition, format: FormatTraits): (tally: Tally) => boolean {
  const { rounds } = competition;
  const isClosed = format.isKnockout || (format.hasSetRounds && isPastSetRounds(competition));
  return ({ isPaired, entrant }) => isPaired || rounds.length === 0 || (entrant.active && !isClosed);
}

/** The main stage by points and tie-breaks, division by division. Shared places are in the organiser's order, or else in starting order. */
export function pointsTable(competition: Competition, format: FormatTraits): Standing[] {
  const { tieBreaks, promoted, unplayedRounds } = competition.settings;
  const tallies = talliesOf(competition, format);
  const listed = startingOrder(competition)
    .flatMap(({ id }) => tallies.get(id) ?? [])
    .filter(listedIn(competition, format));
  const rule = unplayedRuleOf(competition, format);
  const table = [...groupBy(listed, ({ entrant }) => divisionOf(entrant, format))]
    .sort(([a], [b]) => a - b)
    .flatMap(([division, members]) => rank(members, division, [...new Set(tieBreaks)], rule));
  if (!format.hasPromotion || competition.rounds.length === 0) return table;
  // A table that ignores unplayed rounds takes no notice of who has dropped, either.
  const staying = unplayedRounds === 'ignored' ? new Set(tallies.keys()) : activeIds(competition);
  const movements = movementsOf(table, promoted, staying);
  return table.map((line) => ({ ...line, movement: movements.get(line.entrant) ?? null }));
}

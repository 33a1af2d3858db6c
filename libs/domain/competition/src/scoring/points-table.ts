import { groupBy, sumOf } from '@sandtable/battle';
import type { Competition } from '../model/competition';
import { divisionOf } from '../model/divisions';
import type { FormatTraits } from '../model/format-traits';
import { activeIds, isPastSetRounds } from '../model/games';
import type { Measure } from '../model/measures';
import { scoringOf } from '../model/scoring-rules';
import type { Settings } from '../model/settings';
import { startingOrder } from '../model/starting-order';
import type { Standing } from '../model/tables';
import { rounded, toPlaces } from './arithmetic';
import { asTieBreak, measured, roundsWon, signOf, tieBreakOrder } from './measuring';
import { movementsOf } from './promotion';
import { talliesOf, type Tally } from './tallies';
import { TIE_BREAKS } from './tie-breaks';
import { unplayedRuleOf, type UnplayedRule } from './unplayed-rounds';

interface Line {
  tally: Tally;
  adjustment: number;
  tieBreaks: Standing['allTieBreaks'];
}

function split(lines: Line[], valueOf: (line: Line) => number): Line[][] {
  return [...groupBy(lines, valueOf)].sort(([a], [b]) => b - a).map(([, level]) => level);
}

function breakTie(level: Line[], measure: Measure, settings: Settings, rule: UnplayedRule): Line[][] {
  const kind = asTieBreak(measure);
  const amongLevel =
    kind &&
    TIE_BREAKS[kind]?.(
      level.map(({ tally }) => tally),
      rule,
    );
  const lines = level.map((line) => {
    const value = amongLevel ? amongLevel(line.tally) : measured(line.tally, settings, measure);
    return { ...line, tieBreaks: [...line.tieBreaks, { ...measure, value: value && rounded(value) }] };
  });
  return split(lines, ({ tieBreaks }) => signOf(measure) * (tieBreaks.at(-1)?.value ?? 0));
}

/** What the standings add to the points of a player's games. */
function adjustmentOf({ entrant }: Tally, settings: Settings): number {
  const counted = scoringOf(settings).eventScores.filter(({ inStandings }) => inStandings);
  const scores = (entrant.eventScores ?? []).filter(({ score }) => counted.some(({ key }) => key === score));
  return toPlaces(sumOf(scores, ({ value }) => value) + (entrant.adjustments?.inStandings ?? 0), 2);
}

function pointsOf({ tally, adjustment }: Line): number {
  return rounded(tally.points + adjustment);
}

function tieRankOf({ tally }: Line): number {
  return tally.entrant.tieRank ?? Number.MAX_SAFE_INTEGER;
}

function rank(tallies: Tally[], division: number, settings: Settings, rule: UnplayedRule): Standing[] {
  const lines = tallies.map((tally) => ({ tally, adjustment: adjustmentOf(tally, settings), tieBreaks: [] }));
  const byWins = scoringOf(settings).winsFirst ? split(lines, ({ tally }) => roundsWon(tally)) : [lines];
  const levels = tieBreakOrder(settings).reduce(
    (groups, measure) => groups.flatMap((level) => breakTie(level, measure, settings, rule)),
    byWins.flatMap((level) => split(level, pointsOf)),
  );
  const table: Standing[] = [];
  for (const level of levels) {
    const place = table.length + 1;
    for (const line of level.toSorted((a, b) => tieRankOf(a) - tieRankOf(b))) {
      const { tally, adjustment, tieBreaks } = line;
      const { entrant, played, counts } = tally;
      table.push({
        entrant: entrant.id,
        place,
        division,
        points: pointsOf(line),
        adjustment,
        roundsWon: roundsWon(tally),
        played: played.length,
        ...counts,
        tieBreaks: tieBreaks.flatMap((each) => {
          const kind = asTieBreak(each);
          return kind ? [{ kind, value: each.value ?? 0 }] : [];
        }),
        allTieBreaks: tieBreaks,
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
  const { promoted, unplayedRounds } = competition.settings;
  const tallies = talliesOf(competition, format);
  const listed = startingOrder(competition)
    .flatMap(({ id }) => tallies.get(id) ?? [])
    .filter(listedIn(competition, format));
  const rule = unplayedRuleOf(competition, format);
  const table = [...groupBy(listed, ({ entrant }) => divisionOf(entrant, format))]
    .sort(([a], [b]) => a - b)
    .flatMap(([division, members]) => rank(members, division, competition.settings, rule));
  if (!format.hasPromotion || competition.rounds.length === 0) return table;
  // A table that ignores unplayed rounds takes no notice of who has dropped, either.
  const staying = unplayedRounds === 'ignored' ? new Set(tallies.keys()) : activeIds(competition);
  const movements = movementsOf(table, promoted, staying);
  return table.map((line) => ({ ...line, movement: movements.get(line.entrant) ?? null }));
}

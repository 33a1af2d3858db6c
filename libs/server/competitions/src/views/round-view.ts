import { groupBy, sumOf } from '@sandtable/battle';
import { isOpen, roundName } from '@sandtable/competition';
import { comingDeadlines } from '@sandtable/competition/results';
import { revisionOf } from '@sandtable/server-platform';
import type { RoundRow } from '../model/competitions.entities';
import type { GameRecord, LoadedCompetition } from '../model/loaded-competition';
import { missionFor } from '../model/missions';
import { obstacleToPublishing } from '../model/obstacles';
import { editablePairings, editableTimes, editableTimesOf } from '../model/revisions';
import { timerOf } from '../model/timer';
import type { ViewContext } from './competition-views';
import { gameViewOf, sideNamesOf } from './game-view';
import { lazily } from './lazily';
import type { FixtureRound, RoundView } from './round.shapes';
import type { StandingsAndFixtures } from './standings-and-fixtures';
import { matchViewOf } from './team-view';
import { warningsAboutDraft } from './warnings';

export function fixturesOf(
  competition: LoadedCompetition,
  { fixtures }: StandingsAndFixtures,
): FixtureRound[] {
  const { record, paired } = competition;
  const deadlines = competition.format.hasWeeks
    ? comingDeadlines(competition.timetable, fixtures.length)
    : [];
  return (record.status === 'finished' ? [] : fixtures).map((round, index) => ({
    number: round.number,
    name: roundName(paired, round),
    deadline: deadlines[index] ?? null,
    ownDeadline: record.arrangements.weekDeadlines?.[round.number] ?? null,
    revision: revisionOf(editableTimesOf(competition, round.number)),
    games: round.games.map(({ first, second }) => ({ first, second })),
  }));
}

export function roundViewOf(context: ViewContext, round: RoundRow): RoundView {
  const { competition } = context;
  const games = (): GameRecord[] =>
    competition.once('by round', () => groupBy(competition.games, (game) => game.round)).get(round.number) ??
    [];
  const { number, stage, name, seed, scenario, publishedAt } = round;
  const matches = competition.matchesOf(round);
  const unchosen = sumOf(matches, ({ choices, lineups }) =>
    choices && lineups ? Math.min(lineups.first.length, lineups.second.length) : 0,
  );
  const unreported = (): number => games().filter(isOpen).length + unchosen;
  const known = {
    number,
    stage,
    name,
    seed,
    scenario,
    mission: missionFor(competition.record, number),
    startsAt: round.startsAt?.getTime() ?? null,
    deadline: round.deadline?.getTime() ?? null,
    sideNames: sideNamesOf(competition, round),
    timer: timerOf(competition, round),
    obstacle: publishedAt ? null : (obstacleToPublishing(competition, round)?.message ?? null),
  } as const;
  return lazily(known, {
    unreported,
    decided: () => games().filter(({ second, result }) => second && result).length,
    openWithoutTimeCall: () => games().filter((game) => isOpen(game) && !game.timeCalled).length,
    matchesBeingPaired: () => matches.filter(({ choices }) => choices).length,
    status: (): RoundView['status'] => (!publishedAt ? 'draft' : unreported() > 0 ? 'published' : 'complete'),
    revision: () => revisionOf(editableTimes(round)),
    pairingsRevision: () => revisionOf(editablePairings([...matches, ...games()])),
    games: () => games().map((game) => gameViewOf(context, game, round)),
    matches: () => {
      const boards = groupBy(games(), (game) => competition.pairingNumberOf(game));
      return matches.map((match) => matchViewOf(context, match, boards.get(match.number) ?? []));
    },
    warnings: () =>
      publishedAt ? [] : competition.once('draft warnings', () => warningsAboutDraft(competition, round)),
  });
}

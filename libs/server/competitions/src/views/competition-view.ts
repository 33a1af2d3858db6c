import { bracket, challengeable, tiesOf, tieWarnings } from '@sandtable/competition';
import { revisionOf } from '@sandtable/server-platform';
import { derivedKey, linkKeyFor } from '../access/given-keys';
import { areClaimsOpen } from '../model/keys';
import type { LoadedCompetition } from '../model/loaded-competition';
import { playedWithMission } from '../model/missions';
import { obstacleToDrafting, obstacleToFinishing } from '../model/obstacles';
import { planOf } from '../model/plans';
import { editablePlan } from '../model/revisions';
import { winRatesOf } from '../ratings/win-rates';
import { armiesOf, factionWinRatesIn, listWarnings } from './army-view';
import type { ViewContext } from './competition-views';
import type { CompetitionView, NextStep } from './competition.shapes';
import { entryViewOf } from './entry-view';
import { gameViewOf } from './game-view';
import { lazily } from './lazily';
import { fixturesOf, roundViewOf } from './round-view';
import { standingRowsOf } from './pages';
import { scoringViewOf } from './scoring-view';
import type { StandingsAndFixtures } from './standings-and-fixtures';
import { myMatchesOf, teamViewOf } from './team-view';
import { reworded, warningsAboutSetUp } from './warnings';
import { teamOf, teamsOpenTo } from '../model/teams';
import { partnerWarnings } from '../model/pairs';
import type { SharedCompetition } from '../store/competition-cache';

/** Makes a field from the standings. */
export type WithStandings = <Field>(use: (computed: StandingsAndFixtures) => Field) => Field;

type Source = ViewContext & SharedCompetition;

const sources = new WeakMap<CompetitionView, Source>();

/** What a view was made from, for the fields that take arguments. */
export function sourceOf(view: CompetitionView): Source {
  return sources.get(view) as Source;
}

function nextStepOf({ competition, viewer }: ViewContext, { isComplete }: StandingsAndFixtures): NextStep {
  const obstacle = viewer.isOrganiser ? obstacleToDrafting(competition) : undefined;
  return {
    round: competition.published.length + 1,
    canPair: viewer.isOrganiser && !obstacle,
    obstacle: obstacle?.message ?? null,
    canFinish:
      viewer.isOrganiser && competition.record.status === 'running' && !obstacleToFinishing(competition),
    isComplete,
  };
}

function calendarPathOf({ competition, viewer: { me, right } }: ViewContext, salt: string): string {
  const { record } = competition;
  const query = new URLSearchParams({
    ...(right &&
      record.visibility !== 'public' && { key: derivedKey({ competition }, 'calendar', right, salt) }),
    ...(me && { entrant: me.id }),
  });
  return `/api/v1/competitions/${record.id}/calendar.ics${query.size > 0 ? `?${query}` : ''}`;
}

function winRatesIn({ record, games, rounds }: LoadedCompetition): CompetitionView['winRates'] {
  return winRatesOf(
    games.flatMap(({ round, second, result }) =>
      result && second
        ? [{ ...result, scenario: rounds[round - 1]?.scenario ?? playedWithMission(record, round) }]
        : [],
    ),
  );
}

export function competitionViewOf(
  context: Source,
  withStandings: WithStandings,
  calendarSalt: string,
): CompetitionView {
  const { competition, summary, entrantView: entrant, linkTo } = context;
  const { isOrganiser, me } = context.viewer;
  const { record, format } = competition;
  const hallKey = isOrganiser && linkKeyFor(context, 'hall');
  const showsTies = ({ isComplete }: StandingsAndFixtures): boolean =>
    isOrganiser && (record.status === 'finished' ? format.hasPromotion : format.hasSetRounds || isComplete);
  const known = {
    ...summary,
    version: record.version,
    description: record.description,
    plan: planOf(record),
    game: context.game,
    canOrganise: isOrganiser,
    ...entryViewOf(context),
    me: me ? entrant(me.id) : null,
    calendarLink: linkTo(calendarPathOf(context, calendarSalt)),
    hallLink: hallKey ? linkTo(`/competitions/${record.id}/me?key=${hallKey}`) : null,
    widgetKey: (isOrganiser && linkKeyFor(context, 'widget')) || null,
    claimsOpen: areClaimsOpen(record),
  };
  const view: CompetitionView = lazily(known, {
    plannedRounds: () => withStandings(({ plannedRounds }) => plannedRounds),
    entrants: () => competition.entrants.map(({ id }) => entrant(id)),
    revision: () => revisionOf(editablePlan(record)),
    nextStep: () => withStandings((computed) => nextStepOf(context, computed)),
    warnings: () =>
      withStandings((computed) => [
        ...(showsTies(computed) ? reworded(competition, tieWarnings(competition.paired)) : []),
        ...(isOrganiser && record.status !== 'finished'
          ? [...warningsAboutSetUp(competition, competition.paired), ...partnerWarnings(competition)]
          : []),
        ...(isOrganiser ? listWarnings(competition) : []),
      ]),
    ties: () =>
      withStandings((computed) =>
        showsTies(computed) ? reworded(competition, tiesOf(competition.paired)) : [],
      ),
    challengeable: () =>
      me && format.hasChallenges && record.status !== 'finished'
        ? challengeable(competition.model, me.id)
        : [],
    myGames: () =>
      (me ? competition.games : [])
        .filter(
          ({ first, second, round }) =>
            (first === me?.id || second === me?.id) && round <= record.currentRound,
        )
        .map((game) => gameViewOf(context, game))
        .reverse(),
    rounds: () =>
      (isOrganiser ? competition.rounds : competition.published).map((round) => roundViewOf(context, round)),
    fixtures: () => withStandings((computed) => fixturesOf(competition, computed)),
    standings: () => withStandings(({ standings }) => standingRowsOf(context, standings)),
    teams: () => competition.teams.map((team) => teamViewOf(context, team)),
    teamStandings: () => (competition.teamRules ? withStandings(({ teamStandings }) => teamStandings) : []),
    teamSize: () => competition.teamRules?.size ?? null,
    myTeam: () => {
      const team = teamOf(competition, me?.id);
      return team ? teamViewOf(context, team) : null;
    },
    teamsToJoin: () => teamsOpenTo(competition, me).map((team) => teamViewOf(context, team)),
    myMatches: () => myMatchesOf(context),
    bracket: () => competition.once('bracket', () => bracket(competition.paired)),
    placings: () =>
      competition.entrants
        .flatMap(({ id, place, division }) =>
          place === null ? [] : [{ entrant: entrant(id), place, division }],
        )
        .sort((a, b) => a.division - b.division || a.place - b.place),
    armies: () => armiesOf(context),
    factionWinRates: () => factionWinRatesIn(competition),
    ...scoringViewOf(context),
    winRates: () => competition.once('win rates', () => winRatesIn(competition)),
  });
  sources.set(view, context);
  return view;
}

import { counted, groupBy } from '@sandtable/battle';
import {
  bracket,
  challengeable,
  setUpWarnings,
  tiesOf,
  tieWarnings,
  type Warning,
} from '@sandtable/competition';
import { revisionOf } from '../../../platform/src/common/revisions';
import { obstacleToSigningUp } from '../entry/entering';
import { areClaimsOpen } from '../keys/claims';
import { derivedKey, linkKeyFor } from '../keys/given-keys';
import { winRatesOf } from '../records/win-rates';
import { cornerOf } from '../results/corners';
import { editablePlan } from '../revisions';
import { obstacleToDrafting } from '../rounds/drafts';
import type { Forecast } from '../rounds/forecast';
import { obstacleToFinishing } from '../setup/lifecycle';
import { planOf } from '../setup/plans';
import type { Sheet } from '../store/sheet';
import type { CompetitionView, NextStep } from './competition.shapes';
import { gameViewOf } from './game-view';
import { lazily } from './lazily';
import type { Scene } from './presenter';
import { fixturesOf, roundViewOf } from './round-view';
import type { EntrantView } from './round.shapes';

function tableWarnings({ head }: Sheet): Warning[] {
  const { tables } = head.arrangements;
  const needed = Math.floor(head.entrantCount / 2);
  if (tables === null || needed <= tables) return [];
  const message = `${head.entrantCount} players need ${needed} tables, and the venue has ${counted(tables, 'table')}.`;
  return [{ kind: 'setUp', message, entrants: [] }];
}

function nextStepOf({ sheet, viewer }: Scene, { isComplete }: Forecast): NextStep {
  const obstacle = viewer.isOrganiser ? obstacleToDrafting(sheet) : undefined;
  return {
    round: sheet.published.length + 1,
    canPair: viewer.isOrganiser && !obstacle,
    obstacle: obstacle?.message ?? null,
    canFinish: viewer.isOrganiser && sheet.head.status === 'running' && !obstacleToFinishing(sheet),
    isComplete,
  };
}

function calendarPathOf({ sheet, viewer: { me, right } }: Scene, salt: string): string {
  const { head } = sheet;
  const query = new URLSearchParams({
    ...(right && head.visibility !== 'public' && { key: derivedKey({ sheet }, 'calendar', right, salt) }),
    ...(me && { entrant: me.id }),
  });
  return `/api/v1/competitions/${head.id}/calendar.ics${query.size > 0 ? `?${query}` : ''}`;
}

function winRatesIn({ games, rounds }: Sheet): CompetitionView['winRates'] {
  return winRatesOf(
    games.flatMap(({ round, second, result }) =>
      result && second ? [{ ...result, scenario: rounds[round - 1]?.scenario ?? null }] : [],
    ),
  );
}

export function competitionViewOf(scene: Scene, forecast: Forecast, calendarSalt: string): CompetitionView {
  const { sheet, summary, entrants, visit, linkTo } = scene;
  const { isOrganiser, me } = scene.viewer;
  const { head } = sheet;
  const entrant = (id: string): EntrantView => entrants.get(id) as EntrantView;
  const shared = lazily({}, { model: () => sheet.model });
  const hallKey = isOrganiser && linkKeyFor(scene, 'hall');
  const isDue =
    head.status === 'finished'
      ? head.settings.format === 'league'
      : head.settings.format === 'swiss' || forecast.isComplete;
  const showsTies = isOrganiser && isDue;
  const known = {
    ...summary,
    version: head.version,
    description: head.description,
    plan: planOf(head),
    plannedRounds: forecast.plannedRounds,
    canOrganise: isOrganiser,
    canSignUp: !me && !!visit.caller && !obstacleToSigningUp(sheet, visit.caller),
    me: me ? entrant(me.id) : null,
    calendarLink: linkTo(calendarPathOf(scene, calendarSalt)),
    hallLink: hallKey ? linkTo(`/competitions/${head.id}/me?key=${hallKey}`) : null,
    widgetKey: (isOrganiser && linkKeyFor(scene, 'widget')) || null,
    claimsOpen: areClaimsOpen(head),
    entrants: [...entrants.values()],
  };
  return lazily(known, {
    revision: () => revisionOf(editablePlan(head)),
    nextStep: () => nextStepOf(scene, forecast),
    warnings: () => [
      ...(showsTies ? tieWarnings(shared.model) : []),
      ...(isOrganiser && head.status !== 'finished'
        ? [...setUpWarnings(shared.model), ...tableWarnings(sheet)]
        : []),
    ],
    ties: () => (showsTies ? tiesOf(shared.model) : []),
    challengeable: () => (me && head.status !== 'finished' ? challengeable(shared.model, me.id) : []),
    myGames: () =>
      sheet.games
        .filter((game) => cornerOf(game, me?.id) && game.round <= head.currentRound)
        .map((game) => gameViewOf(scene, game))
        .reverse(),
    rounds: () => {
      const games = groupBy(sheet.games, ({ round }) => round);
      const rounds = isOrganiser ? sheet.rounds : sheet.published;
      return rounds.map((round) => roundViewOf(scene, round, games.get(round.number) ?? []));
    },
    fixtures: () => fixturesOf(sheet, forecast),
    standings: () => forecast.standings.map((line) => ({ ...line, entrant: entrant(line.entrant) })),
    bracket: () => bracket(shared.model),
    placings: () =>
      sheet.entrants
        .flatMap(({ id, place, division }) =>
          place === null ? [] : [{ entrant: entrant(id), place, division }],
        )
        .sort((a, b) => a.division - b.division || a.place - b.place),
    winRates: () => winRatesIn(sheet),
  });
}

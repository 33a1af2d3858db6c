import { counted } from '@sandtable/battle';
import { draftWarnings, isOpen, playersOf, roundName, type Warning } from '@sandtable/competition';
import { revisionOf } from '../../../platform/src/common/revisions';
import type { RoundRow } from '../competitions.entities';
import { editablePairings, editableTimes, editableTimesOf } from '../revisions';
import { comingDeadlines } from '../rounds/deadlines';
import type { Forecast } from '../rounds/forecast';
import { obstacleToPublishing } from '../rounds/publishing';
import { timerOf } from '../rounds/timing';
import type { GameRecord, Sheet } from '../store/sheet';
import { gameViewOf, sideNamesOf } from './game-view';
import { lazily } from './lazily';
import type { Scene } from './presenter';
import type { FixtureRound, RoundView } from './round.shapes';

function absenceWarnings({ entrants, head }: Sheet, games: GameRecord[]): Warning[] {
  const paired = new Set(games.flatMap(playersOf));
  const isInUse = head.checkInOpen || entrants.some(({ checkedIn }) => checkedIn);
  const absent = entrants.filter(({ id, checkedIn }) => isInUse && paired.has(id) && !checkedIn);
  const message = `This pairs ${counted(absent.length, 'player')} who did not check in.`;
  return absent.length > 0 ? [{ kind: 'field', message, entrants: absent.map(({ id }) => id) }] : [];
}

export function fixturesOf(sheet: Sheet, { fixtures }: Forecast): FixtureRound[] {
  const { head, model } = sheet;
  const deadlines = head.settings.format === 'league' ? comingDeadlines(sheet, fixtures.length) : [];
  return (head.status === 'finished' ? [] : fixtures).map((round, index) => ({
    number: round.number,
    name: roundName(model, round),
    deadline: deadlines[index] ?? null,
    ownDeadline: head.arrangements.weekDeadlines?.[round.number] ?? null,
    revision: revisionOf(editableTimesOf(sheet, round.number)),
    games: round.games.map(({ first, second }) => ({ first, second })),
  }));
}

export function roundViewOf(scene: Scene, round: RoundRow, games: GameRecord[]): RoundView {
  const { sheet } = scene;
  const { number, stage, name, seed, scenario, publishedAt } = round;
  const unreported = games.filter(isOpen).length;
  const known = {
    number,
    stage,
    name,
    seed,
    scenario,
    unreported,
    status: !publishedAt ? 'draft' : unreported > 0 ? 'published' : 'complete',
    startsAt: round.startsAt?.getTime() ?? null,
    deadline: round.deadline?.getTime() ?? null,
    sideNames: sideNamesOf(sheet, round),
    timer: timerOf(sheet, round),
    obstacle: publishedAt ? null : (obstacleToPublishing(sheet, round)?.message ?? null),
  } as const;
  return lazily(known, {
    revision: () => revisionOf(editableTimes(round)),
    pairingsRevision: () => revisionOf(editablePairings(games)),
    games: () => games.map((game) => gameViewOf(scene, game, round)),
    warnings: () =>
      publishedAt
        ? []
        : [
            ...(number === 1 ? absenceWarnings(sheet, games) : []),
            ...draftWarnings(sheet.model, sheet.modelOf(round)),
          ],
  });
}

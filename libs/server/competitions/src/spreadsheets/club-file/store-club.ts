import { AuditRow, mention, MENTION } from '@sandtable/server-identity';
import { insertRows } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import { isOpen } from '@sandtable/competition';
import type { EntityManager } from 'typeorm';
import {
  CompetitionRow,
  CompetitionScenarioRow,
  EntrantRow,
  GameRow,
  RoundRow,
} from '../../model/competitions.entities';
import { newCompetitionKeys, newEntrantKeys } from '../../model/keys';
import type { AuditLine, CompetitionPart } from './format';

/** The ids on this server for those in a file. An unknown one gets a new id too, so a file can point at nothing here. */
export class NewIds {
  private readonly ids = new Map<string, string>();

  set(filed: string, id: string): void {
    this.ids.set(filed, id);
  }

  of<Filed extends string | null>(filed: Filed): Filed {
    if (filed === null) return filed;
    if (!this.ids.has(filed)) this.ids.set(filed, randomUUID());
    return this.ids.get(filed) as Filed;
  }
}

const dateOf = (time: number | null): Date | null => (time === null ? null : new Date(time));

/** A file may be weeks old, so a passed deadline would forfeit games that have been played since. */
function deadlineOf({ deadline, games }: CompetitionPart['rounds'][number]): Date | null {
  return deadline !== null && deadline <= Date.now() && games.some(isOpen) ? null : dateOf(deadline);
}

/** A file that does not state these rules gets what `StandingsRules` gives a database. */
function withImpliedRules({
  settings,
  arrangements,
  status,
  visibility,
}: CompetitionPart): Pick<CompetitionPart, 'settings' | 'arrangements'> {
  const hasBegun = status === 'running' || status === 'finished';
  return {
    settings: { ...settings, unplayedRounds: settings.unplayedRounds ?? (hasBegun ? 'ignored' : 'fide') },
    arrangements: {
      ...arrangements,
      rated: arrangements.rated ?? visibility !== 'private',
      timeZone: arrangements.timeZone ?? 'UTC',
    },
  };
}

export async function storeCompetition(
  manager: EntityManager,
  clubId: string,
  ids: NewIds,
  [filedId, filed]: [string, CompetitionPart],
): Promise<void> {
  const { savedScenarios, entrants, rounds, createdAt, startsAt, ...details } = filed;
  const competitionId = ids.of(filedId);
  await insertRows(manager, CompetitionRow, [
    {
      ...details,
      ...withImpliedRules(filed),
      id: competitionId,
      clubId,
      createdAt: new Date(createdAt),
      startsAt: dateOf(startsAt),
      version: 1,
      ...newCompetitionKeys(),
    },
  ]);
  await insertRows(
    manager,
    CompetitionScenarioRow,
    savedScenarios.map((scenario) => ({ ...scenario, competitionId })),
  );
  await insertRows(
    manager,
    EntrantRow,
    entrants.map((entrant, index) => ({
      ...entrant,
      id: ids.of(entrant.id),
      competitionId,
      playerId: ids.of(entrant.playerId),
      position: index + 1,
      ...newEntrantKeys(),
    })),
  );
  await insertRows(
    manager,
    RoundRow,
    rounds.map(({ games, ...round }) => ({
      ...round,
      id: randomUUID(),
      competitionId,
      seeds: round.seeds.map((id) => ids.of(id)),
      publishedAt: new Date(round.publishedAt),
      startsAt: dateOf(round.startsAt),
      deadline: deadlineOf({ ...round, games }),
      outdated: false,
      timerEndsAt: null,
      timerLeftMs: null,
    })),
  );
  await insertRows(
    manager,
    GameRow,
    rounds.flatMap(({ number, games, publishedAt }) =>
      games.map((game) => ({
        ...game,
        id: randomUUID(),
        competitionId,
        round: number,
        first: ids.of(game.first),
        second: ids.of(game.second),
        decidedAt: game.result && new Date(game.decidedAt ?? publishedAt),
        battleId: ids.of(game.battleId),
        awaitsBattle: false,
        claimedAt: dateOf(game.claimedAt),
        timeCalled: null,
      })),
    ),
  );
}

/** Those who acted have no account here, so each line names its actor by their place on the roster. */
export function storeAudit(
  manager: EntityManager,
  clubId: string,
  ids: NewIds,
  lines: AuditLine[],
): Promise<void> {
  const now = Date.now();
  return insertRows(
    manager,
    AuditRow,
    lines.map(({ at, actor, summary, subjectId, ...line }) => ({
      ...line,
      id: randomUUID(),
      clubId,
      actorId: null,
      tokenName: null,
      subjectId: ids.of(subjectId),
      // No line of a file may pass for one written after the import.
      createdAt: new Date(Math.min(at, now - 1)),
      summary: `${summary}${actor ? ` By ${mention(actor)}.` : ''}`.replace(MENTION, (_whole, id: string) =>
        mention(ids.of(id)),
      ),
    })),
  );
}

import { groupBy } from '@sandtable/battle';
import { closedBattlesOfClub } from '@sandtable/server-battles';
import { AuditRow, ClubRow, mention, MENTION, PlayerRow } from '@sandtable/server-identity';
import type { EntityManager } from 'typeorm';
import { EventPageRow } from '../../event-page/event-page.entities';
import { announcementsOf } from '../../event-page/page-store';
import { CompetitionRow, CompetitionScenarioRow } from '../../model/competitions.entities';
import { readyIn } from '../../model/game-sides';
import type { LoadedCompetition } from '../../model/loaded-competition';
import { loadCompetition } from '../../store/loading';
import {
  AUDIT_LINES_A_PART,
  CLUB_FORMAT,
  CLUB_FORMAT_VERSION,
  competitionPartSchema,
  type AuditLine,
  type ClubPart,
  type CompetitionPart,
  type FiledClub,
} from './format';
import { gatherFriendlies } from './friendlies';
import { gatherClubExtras, gatherEntrants, gatherPdfs, withoutSecretChoice } from './gather-extras';

/** A member's private battle is their own, even when it was played in the club's name. */
async function gatherBattles(
  manager: EntityManager,
  clubId: string,
  rulesets: readonly string[],
): Promise<ClubPart['battles']> {
  const closed = await closedBattlesOfClub(manager, clubId, rulesets);
  const games = await manager.query<{ id: string }[]>(
    `SELECT battle_id AS id FROM game WHERE battle_id = ANY($1)
     UNION SELECT battle_id FROM friendly WHERE rated AND battle_id = ANY($1)`,
    [closed.map(({ id }) => id)],
  );
  const ofGames = new Set(games.map(({ id }) => id));
  return closed.filter(({ id, visibility }) => visibility !== 'private' || ofGames.has(id));
}

const timeOf = (date: Date | null): number | null => date?.getTime() ?? null;

/** The schema is the allow-list: keys, addresses and drafts are not in it. */
async function gatherCompetition(
  manager: EntityManager,
  row: CompetitionRow,
  battles: Set<string | null>,
  places: Map<string | null, string>,
): Promise<CompetitionPart> {
  const where = { competitionId: row.id };
  const competition = (await loadCompetition(manager, row.id)) as LoadedCompetition;
  const games = groupBy(competition.games, ({ round }) => round);
  const matches = groupBy(competition.matches, ({ round }) => round);
  const page = await manager.findOneBy(EventPageRow, where);
  return competitionPartSchema.parse({
    ...row,
    createdAt: timeOf(row.createdAt),
    startsAt: timeOf(row.startsAt),
    savedScenarios: await manager.findBy(CompetitionScenarioRow, where),
    entrants: await gatherEntrants(manager, competition),
    teams: competition.teams,
    waiting: competition.waiting.map((each) => ({
      ...each,
      givenName: each.name,
      playerId: each.playerId ?? places.get(each.guestId) ?? null,
    })),
    page: page && { pack: page.pack, timetable: page.timetable },
    announcements: await announcementsOf(manager, row.id),
    rounds: competition.published.map((round) => ({
      ...round,
      publishedAt: timeOf(round.publishedAt),
      startsAt: timeOf(round.startsAt),
      deadline: timeOf(round.deadline),
      matches: (matches.get(round.number) ?? []).map(withoutSecretChoice),
      games: (games.get(round.number) ?? []).map((game) => ({
        ...game,
        decidedAt: timeOf(game.decidedAt),
        claimedAt: timeOf(game.claimedAt),
        // A seat stays behind with its unfinished battle.
        ready: readyIn(game),
        battleId: battles.has(game.battleId) ? game.battleId : null,
      })),
    })),
  });
}

/** Accounts stay behind, so people are named by their places on the roster. */
async function gatherAudit(
  manager: EntityManager,
  clubId: string,
  places: Map<string | null, string>,
): Promise<AuditLine[]> {
  const rows = await manager.find(AuditRow, { where: { clubId }, order: { createdAt: 'ASC', id: 'ASC' } });
  return rows.map(({ createdAt, actorId, byServer, tokenName, action, summary, reason, subjectId }) => ({
    at: createdAt.getTime(),
    actor: places.get(actorId) ?? null,
    byServer,
    action,
    reason,
    subjectId,
    summary:
      summary.replace(MENTION, (_whole, id: string) => mention(places.get(id) ?? id)) +
      (tokenName ? ` By the API token "${tokenName}".` : ''),
  }));
}

/** Reads a club as of one moment, with its closed battles of these rulesets. */
export async function gatherClub(
  manager: EntityManager,
  clubId: string,
  exporterId: string,
  rulesets: readonly string[],
): Promise<FiledClub> {
  const { name, description, isPublic } = await manager.findOneByOrFail(ClubRow, { id: clubId });
  const players = await manager.find(PlayerRow, { where: { clubId }, order: { nameKey: 'ASC' } });
  const places = new Map<string | null, string>();
  for (const { id, guestId, formerGuestId } of players) {
    const person = guestId ?? formerGuestId;
    if (person) places.set(person, id);
  }
  const battles = await gatherBattles(manager, clubId, rulesets);
  const battleIds = new Set(battles.map(({ id }) => id));
  const competitions = new Map<string, CompetitionPart>();
  for (const row of await manager.find(CompetitionRow, { where: { clubId }, order: { createdAt: 'ASC' } })) {
    competitions.set(row.id, await gatherCompetition(manager, row, battleIds, places));
  }
  const audit = await gatherAudit(manager, clubId, places);
  const head: ClubPart = {
    ...({
      format: CLUB_FORMAT,
      version: CLUB_FORMAT_VERSION,
      club: { name, description, isPublic },
    } as const),
    exporter: places.get(exporterId) ?? null,
    players: players.map(({ id, name, homeClub, startingRating }) => ({
      id,
      name,
      homeClub,
      startingRating,
    })),
    competitions: [...competitions.keys()],
    battles,
    auditParts: Math.ceil(audit.length / AUDIT_LINES_A_PART),
    friendlies: await gatherFriendlies(manager, clubId, battleIds),
    ...(await gatherClubExtras(manager, clubId, competitions)),
  };
  return { head, competitions, audit, pdfs: await gatherPdfs(manager, clubId) };
}

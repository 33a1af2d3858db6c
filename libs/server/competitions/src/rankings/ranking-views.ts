import { Injectable } from '@nestjs/common';
import { hasRole, maySee, type Caller } from '@sandtable/server-identity';
import { Cache, Database, Links, notFound, revisionOf, type Failure } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { atOneMoment, loadCompetitionRecords } from '../store/loading';
import { CompetitionViews } from '../views/competition-views';
import { SeasonRankingRow } from './rankings.entities';
import type { PlayerRanking, Ranking, RankingList, RankingPlan } from './rankings.shapes';
import { seasonOf, visibleEvents, type SeasonResults } from './season-events';

/** A player's page works out this many of the club's newest rankings. */
const ON_A_PLAYERS_PAGE = 8;

/** The plan, naming only these events. */
export function planAmong({ rules, isPublic }: SeasonRankingRow, events: { id: string }[]): RankingPlan {
  const ids = new Set(events.map(({ id }) => id));
  return { ...rules, isPublic, events: rules.events.filter(({ competition }) => ids.has(competition)) };
}

async function clubOf(manager: EntityManager, id: string): Promise<Ranking['club'] & { isPublic: boolean }> {
  const sql = 'SELECT id, name, is_sample AS "isSample", is_public AS "isPublic" FROM club WHERE id = $1';
  return (await manager.query(sql, [id]))[0];
}

function rankingsOf(manager: EntityManager, clubId: string): Promise<SeasonRankingRow[]> {
  return manager.find(SeasonRankingRow, { where: { clubId }, order: { createdAt: 'DESC' } });
}

/** Works out rankings for one reader. */
@Injectable()
export class RankingViews {
  private readonly seasons = new Cache<SeasonResults>('rankings');

  constructor(
    private readonly database: Database,
    private readonly links: Links,
    private readonly competitions: CompetitionViews,
  ) {}

  async list(clubId: string): Promise<RankingList> {
    const rows = await rankingsOf(this.database.manager, clubId);
    return { rankings: rows.map(({ id, rules }) => ({ id, name: rules.name })) };
  }

  read(caller: Caller, id: string): Promise<Ranking | Failure> {
    return atOneMoment(this.database.manager, async (manager) => {
      const row = await manager.findOneBy(SeasonRankingRow, { id });
      if (!row) return notFound('ranking');
      const visible = await visibleEvents(manager, caller, row.clubId);
      const plan = planAmong(row, visible);
      const { events, overLimit, lines, fields } = await seasonOf(manager, this.seasons, plan, visible);
      const records = await loadCompetitionRecords(manager, 'competition.id = ANY($1)', [
        events.map((event) => event.id),
      ]);
      const players = await manager.query<{ id: string; name: string }[]>(
        'SELECT id, name FROM player WHERE id = ANY($1)',
        [lines.map(({ player }) => player)],
      );
      const names = new Map(players.map((player) => [player.id, player.name]));
      return {
        id,
        name: plan.name,
        club: await clubOf(manager, row.clubId),
        link: this.links.to(`/rankings/${id}`),
        canOrganise: hasRole(caller, row.clubId, 'organiser'),
        plan,
        revision: revisionOf(plan),
        events: events.flatMap(({ date, weight, ...event }) =>
          records
            .filter((record) => record.id === event.id)
            .map((record) => ({
              competition: this.competitions.summaryOf(record),
              date: +date,
              weight,
              field: fields.get(event.id) ?? 0,
            })),
        ),
        eventsOverLimit: overLimit,
        lines: lines
          .map((line) => ({ ...line, name: names.get(line.player) ?? '' }))
          .sort((a, b) => a.place - b.place || a.name.localeCompare(b.name)),
      };
    });
  }

  async ofPlayer(caller: Caller, clubId: string, player: string): Promise<PlayerRanking[]> {
    const { manager } = this.database;
    const { isPublic } = await clubOf(manager, clubId);
    const rows = (await rankingsOf(manager, clubId)).filter((row) =>
      maySee(caller, { clubId, visibility: isPublic || row.isPublic ? 'public' : 'club' }),
    );
    const visible = rows.length > 0 ? await visibleEvents(manager, caller, clubId) : [];
    const places: PlayerRanking[] = [];
    for (const { id, rules } of rows.slice(0, ON_A_PLAYERS_PAGE)) {
      const { lines } = await seasonOf(manager, this.seasons, rules, visible);
      const own = lines.find((line) => line.player === player);
      if (own) places.push({ id, name: rules.name, place: own.place, points: own.points, of: lines.length });
    }
    return places;
  }
}

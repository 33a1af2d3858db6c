import type { Caller } from '@sandtable/server-identity';
import { Cache, Database, Workers } from '@sandtable/server-platform';
import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { isPlayed, type RatedGame, type Rating } from '@sandtable/competition';
import { IS_VISIBLE, visibleTo } from '../access/permissions';
import { CompetitionRow } from '../model/competitions.entities';
import { playedWithMission, type PlayedWith } from '../model/missions';
import { loadCompetitionRecords } from '../store/loading';
import { friendliesStateSql, ratedFriendlies } from './rated-friendlies';
import { ratingsJob } from './ratings.jobs';

/** The club's ratings in the competition's game, by player. */
export type Rated = ReadonlyMap<string, number>;

export interface CountedGame extends RatedGame {
  scenario: PlayedWith | null;
}

export interface RatingList {
  /** The best first. */
  ratings: Rating[];
  /** Those really played, between roster players. */
  games: CountedGame[];
}

/** What a list is worked out from. Each is null where there is nothing. */
interface RatingInputs {
  ids: string[] | null;
  state: string | null;
  friendlies: string | null;
  starting: Record<string, number> | null;
}

/** Ratings are never stored: they are worked out from the results, and remembered until one of those changes. */
@Injectable()
export class ClubRatings {
  private readonly lists = new Cache<RatingList>('ratings');

  constructor(
    private readonly database: Database,
    private readonly workers: Workers,
  ) {}

  /**
   * From the rated friendlies, and the rated competitions that the caller may see, since a rating's curve tells its
   * results. Call it outside any transaction.
   */
  of(clubId: string, ruleset: string, caller: Caller): Promise<RatingList> {
    return this.from(clubId, ruleset, IS_VISIBLE, visibleTo(caller));
  }

  /** Its entrants' ratings are shown to all who see it, so no other private competition counts. */
  async forEntryTo(id: string): Promise<Rated> {
    const competition = await this.database.manager.findOneBy(CompetitionRow, { id });
    const list =
      competition &&
      (await this.from(competition.clubId, competition.ruleset, `(visibility <> 'private' OR id = $1)`, [
        id,
      ]));
    return new Map(list?.ratings.map(({ player, rating }) => [player, Math.max(0, Math.round(rating))]));
  }

  /** `condition` is SQL that picks among the club's rated competitions. */
  private async from(
    clubId: string,
    ruleset: string,
    condition: string,
    parameters: unknown[],
  ): Promise<RatingList> {
    const [club, game] = [`$${parameters.length + 1}`, `$${parameters.length + 2}`];
    const [{ ids, state, friendlies, starting }] = await this.database.manager.query<[RatingInputs]>(
      `SELECT array_agg(id) AS ids, string_agg(id || ' ' || version, ' ' ORDER BY id) AS state,
         ${friendliesStateSql(club, game)} AS friendlies,
         (SELECT json_object_agg(id, starting_rating ORDER BY id) FROM player
          WHERE club_id = ${club} AND starting_rating IS NOT NULL) AS starting
       FROM competition WHERE ${condition} AND club_id = ${club} AND ruleset = ${game}
         AND (arrangements->>'rated')::boolean AND status IN ('running', 'finished')`,
      [...parameters, clubId, ruleset],
    );
    if (!ids && !friendlies) return { ratings: [], games: [] };
    const key = createHash('sha256')
      .update(JSON.stringify([state, friendlies, starting]))
      .digest('base64');
    return this.lists.fetch(key, () => this.workOut(clubId, ruleset, ids ?? [], starting ?? {}));
  }

  private async workOut(
    clubId: string,
    ruleset: string,
    ids: string[],
    starting: Record<string, number>,
  ): Promise<RatingList> {
    const decided = await this.database.manager.query<
      (CountedGame & { competitionId: string; round: number })[]
    >(
      `SELECT game.id, (extract(epoch FROM decided_at) * 1000)::float8 AS at, result->>'outcome' AS outcome,
         first.player_id AS first, second.player_id AS second, scenario, round, competition.id AS "competitionId"
       FROM competition JOIN game ON game.competition_id = competition.id
         JOIN competition_round ON competition_round.competition_id = competition.id AND competition_round.number = round
         JOIN entrant AS first ON first.id = first_id JOIN entrant AS second ON second.id = second_id
       WHERE competition.id = ANY($1) AND result IS NOT NULL ORDER BY decided_at, round, game.number, game.id`,
      [ids],
    );
    const records = await loadCompetitionRecords(this.database.manager, 'competition.id = ANY($1)', [ids]);
    const byId = new Map(records.map((record) => [record.id, record]));
    const inCompetitions = decided
      .filter(({ outcome }) => isPlayed(outcome))
      .map(({ competitionId, round, ...game }) => {
        const record = byId.get(competitionId);
        return { ...game, scenario: game.scenario ?? (record ? playedWithMission(record, round) : null) };
      });
    const games = [...inCompetitions, ...(await ratedFriendlies(this.database.manager, clubId, ruleset))];
    return { games, ratings: await this.workers.run(ratingsJob, { owners: [clubId] }, [games, starting]) };
  }
}

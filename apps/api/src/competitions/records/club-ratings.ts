import { Injectable } from '@nestjs/common';
import { isPlayed, type RatedGame, type Rating } from '@sandtable/competition';
import { Cache } from '../../common/cache';
import { Database } from '../../database/database';
import { Workshop } from '../../workshop/workshop';
import { CompetitionRow } from '../competitions.entities';
import type { Rated } from '../entry/entering';
import type { RoundScenario } from '../setup/setup.shapes';

/** A private competition is left out, since a rating's curve would tell its results. */
const COUNTS = `competition.club_id = $1 AND ruleset = $2 AND visibility <> 'private'`;

export interface CountedGame extends RatedGame {
  scenario: RoundScenario | null;
}

export interface RatingList {
  /** The best first. */
  ratings: Rating[];
  /** Those really played, between roster players. */
  games: CountedGame[];
}

/** Ratings are never stored: they are worked out from the results, and remembered until one of those changes. */
@Injectable()
export class ClubRatings {
  private readonly lists = new Cache<RatingList>('ratings');

  constructor(
    private readonly database: Database,
    private readonly workshop: Workshop,
  ) {}

  /** Call it outside any transaction. */
  async of(clubId: string, ruleset: string): Promise<RatingList> {
    const [{ state }] = await this.database.manager.query<[{ state: string | null }]>(
      `SELECT md5(string_agg(id || ' ' || version, ' ' ORDER BY id)) AS state
       FROM competition WHERE ${COUNTS} AND status IN ('running', 'finished')`,
      [clubId, ruleset],
    );
    return state ? this.lists.fetch(state, () => this.workOut(clubId, ruleset)) : { ratings: [], games: [] };
  }

  async forEntryTo(id: string): Promise<Rated> {
    const competition = await this.database.manager.findOneBy(CompetitionRow, { id });
    const list = competition && (await this.of(competition.clubId, competition.ruleset));
    return new Map(list?.ratings.map(({ player, rating }) => [player, Math.max(0, Math.round(rating))]));
  }

  private async workOut(clubId: string, ruleset: string): Promise<RatingList> {
    const decided = await this.database.manager.query<CountedGame[]>(
      `SELECT game.id, (extract(epoch FROM decided_at) * 1000)::float8 AS at, result->>'outcome' AS outcome,
         first.player_id AS first, second.player_id AS second, scenario
       FROM competition JOIN game ON game.competition_id = competition.id
         JOIN competition_round ON competition_round.competition_id = competition.id AND competition_round.number = round
         JOIN entrant AS first ON first.id = first_id JOIN entrant AS second ON second.id = second_id
       WHERE ${COUNTS} AND result IS NOT NULL ORDER BY decided_at, round, game.number, game.id`,
      [clubId, ruleset],
    );
    const games = decided.filter(({ outcome }) => isPlayed(outcome));
    return { games, ratings: await this.workshop.run('ratings', { owners: [clubId] }, games) };
  }
}

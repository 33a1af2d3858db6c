import { Injectable } from '@nestjs/common';
import { playersOf } from '@sandtable/competition';
import {
  atOneMoment,
  gameOf,
  includesGuest,
  isOpenToMembers,
  lineupsOf,
  loadCompetitions,
  publishedGameIds,
  type LoadedCompetition,
  type NewsFacts,
  type ResultFacts,
  type RoundFacts,
} from '@sandtable/server-competitions';
import { isOrganiserSql } from '@sandtable/server-identity';
import { Database, Links, Settings } from '@sandtable/server-platform';
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { pathOf } from '../facts';
import { WEBHOOK_LIMITS } from '../limits';
import type { WebhookRow } from '../webhooks.entities';
import { newsOf } from './competition-news';
import { gamePartOf, matchPartOf, roundPartOf, scoresPartOf } from './competition-parts';
import type { CompetitionPart, Message } from './payloads';

const MOST = WEBHOOK_LIMITS.gamesInPayload;

async function mayKnow(
  manager: EntityManager,
  { guestId }: WebhookRow,
  { record, entrants }: LoadedCompetition,
  { event }: NewsFacts,
): Promise<boolean> {
  if (!guestId) return isOpenToMembers(record);
  if (event !== 'listHandedIn')
    return record.status !== 'draft' && entrants.some((entrant) => includesGuest(entrant, guestId));
  return (
    (await manager.query<unknown[]>(`SELECT WHERE ${isOrganiserSql('$1', '$2')}`, [guestId, record.clubId]))
      .length > 0
  );
}

/** Each answers with nothing when the owner may not know of it, or it is no longer so. */
@Injectable()
export class CompetitionMessages {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
    private readonly settings: Settings,
  ) {}

  roundPublished({ guestId, clubId }: WebhookRow, facts: RoundFacts): Promise<Message | undefined> {
    return atOneMoment(this.database.manager, async (manager) => {
      const ids = await publishedGameIds(manager, facts.competitionId, facts.roundId, guestId);
      let [loaded] = await loadCompetitions(manager, [facts.competitionId], ids.slice(0, MOST));
      // Teams come only with the whole competition, and their round may have no games yet.
      if (loaded?.teamRules) [loaded] = await loadCompetitions(manager, [facts.competitionId]);
      return loaded && (!clubId || isOpenToMembers(loaded.record))
        ? this.roundIn(loaded, facts, guestId, ids)
        : undefined;
    });
  }

  resultConfirmed({ guestId, clubId }: WebhookRow, facts: ResultFacts): Promise<Message | undefined> {
    const { competitionId, gameId, result, source, corrected } = facts;
    return atOneMoment(this.database.manager, async (manager) => {
      const ids = await publishedGameIds(manager, competitionId, gameId, guestId);
      const [loaded] = await loadCompetitions(manager, [competitionId], ids);
      const game = loaded?.games[0];
      if (!game || (clubId && !isOpenToMembers(loaded.record))) return undefined;
      // A late retry must not bring back a result that has been corrected since.
      if (!isDeepStrictEqual(game.result, result)) return undefined;
      const [competition, round] = [this.partOf(loaded, facts), roundPartOf(loaded, loaded.roundOf(game))];
      return {
        type: 'result.confirmed',
        data: {
          competition,
          round,
          game: gamePartOf(loaded, game),
          result,
          source,
          corrected,
          ...scoresPartOf(loaded, game.round, result),
        },
      };
    });
  }

  news(webhook: WebhookRow, facts: NewsFacts): Promise<Message | undefined> {
    return atOneMoment(this.database.manager, async (manager) => {
      const [loaded] = await loadCompetitions(manager, [facts.competitionId]);
      if (!loaded || !(await mayKnow(manager, webhook, loaded, facts))) return undefined;
      return newsOf(
        { manager, loaded, competition: this.partOf(loaded, facts), guestId: webhook.guestId },
        facts,
      );
    });
  }

  private roundIn(
    loaded: LoadedCompetition,
    facts: RoundFacts,
    guestId: string | null,
    gameIds: string[],
  ): Message | undefined {
    const round = loaded.published.find(({ id }) => id === facts.roundId);
    if (!round) return undefined;
    const isTheirs = (players: string[]): boolean =>
      !guestId || players.some((id) => includesGuest(loaded.entrant(id), guestId));
    const matches = loaded.matchesOf(round).filter((match) => isTheirs(lineupsOf(match)));
    const games = loaded.gamesOf(round).filter((game) => isTheirs(playersOf(game)));
    if (matches.length + games.length === 0) return undefined;
    return {
      type: 'round.published',
      data: {
        competition: this.partOf(loaded, facts),
        round: roundPartOf(loaded, round),
        games: games.slice(0, MOST).map((game) => gamePartOf(loaded, game)),
        gameCount: gameIds.length,
        matches: matches.slice(0, MOST).map((match) => matchPartOf(loaded, match)),
        matchCount: matches.length,
      },
    };
  }

  private partOf(
    { record }: LoadedCompetition,
    facts: RoundFacts | ResultFacts | NewsFacts,
  ): CompetitionPart {
    const { id, name } = gameOf(this.settings, record);
    const { url } = this.links.to(pathOf(facts));
    return { id: record.id, url, name: record.name, clubId: record.clubId, game: { id, name } };
  }
}

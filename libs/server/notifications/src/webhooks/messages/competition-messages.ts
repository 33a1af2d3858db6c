import { Injectable } from '@nestjs/common';
import {
  atOneMoment,
  isOpenToMembers,
  loadCompetitions,
  publishedGameIds,
  type CompetitionFacts,
  type GameRecord,
  type LoadedCompetition,
  type ResultFacts,
  type RoundFacts,
} from '@sandtable/server-competitions';
import { Database, Links } from '@sandtable/server-platform';
import { isDeepStrictEqual } from 'node:util';
import { pathOf } from '../facts';
import { WEBHOOK_LIMITS } from '../limits';
import type { WebhookRow } from '../webhooks.entities';
import type { GamePart, Message, Payload } from './payloads';

interface Known extends Pick<Payload<'roundPublished'>['data'], 'competition' | 'round' | 'gameCount'> {
  loaded: LoadedCompetition;
  firstGame: GameRecord;
}

function gamePartOf(loaded: LoadedCompetition, { id, table, first, second }: GameRecord): GamePart {
  const entrantOf = (entrantId: string): GamePart['first'] => ({
    id: entrantId,
    name: loaded.entrant(entrantId).name,
  });
  return { id, table, first: entrantOf(first), second: second === null ? null : entrantOf(second) };
}

/** Each answers with nothing when the owner may not know of it, or it is no longer so. */
@Injectable()
export class CompetitionMessages {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
  ) {}

  async roundPublished(webhook: WebhookRow, facts: RoundFacts): Promise<Message | undefined> {
    const known = await this.knownTo(webhook, facts, facts.roundId);
    if (!known) return undefined;
    const { competition, round, loaded, gameCount } = known;
    const games = loaded.games.map((game) => gamePartOf(loaded, game));
    return { type: 'round.published', data: { competition, round, games, gameCount } };
  }

  async resultConfirmed(webhook: WebhookRow, facts: ResultFacts): Promise<Message | undefined> {
    const { gameId, result, source, corrected } = facts;
    const known = await this.knownTo(webhook, facts, gameId);
    // A late retry must not bring back a result that has been corrected since.
    if (!known || !isDeepStrictEqual(known.firstGame.result, result)) return undefined;
    const { competition, round, loaded, firstGame } = known;
    return {
      type: 'result.confirmed',
      data: { competition, round, game: gamePartOf(loaded, firstGame), result, source, corrected },
    };
  }

  private knownTo(
    { guestId, clubId }: WebhookRow,
    facts: CompetitionFacts,
    roundOrGameId: string,
  ): Promise<Known | undefined> {
    return atOneMoment(this.database.manager, async (manager) => {
      const games = await publishedGameIds(manager, facts.competitionId, roundOrGameId, guestId);
      const shown = games.slice(0, WEBHOOK_LIMITS.gamesInPayload);
      const [loaded] = await loadCompetitions(manager, [facts.competitionId], shown);
      const firstGame = loaded?.games[0];
      if (!firstGame || (clubId && !isOpenToMembers(loaded.record))) return undefined;
      const { record } = loaded;
      const { number, name, startsAt, deadline } = loaded.roundOf(firstGame);
      return {
        loaded,
        firstGame,
        gameCount: games.length,
        competition: {
          id: record.id,
          url: this.links.to(pathOf(facts)).url,
          name: record.name,
          clubId: record.clubId,
        },
        round: { number, name, startsAt: startsAt?.getTime() ?? null, deadline: deadline?.getTime() ?? null },
      };
    });
  }
}

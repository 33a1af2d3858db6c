import { Controller, Param } from '@nestjs/common';
import {
  Allow,
  anyone,
  CLUB,
  CurrentCaller,
  PLAYER,
  viewerOf,
  type Caller,
} from '@sandtable/server-identity';
import {
  CheckedQuery,
  forwardPageSchema,
  Operation,
  type Connection,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { ClubRecords } from './club-records';
import { MyGamesService } from './my-games';
import { OwnRecords } from './own-record';
import { ownRecordSchema, type OwnRecord } from './own-record.shapes';
import { PlayerRecords } from './player-records';
import * as shapes from './records.shapes';
import type {
  MyGames,
  PlayedGame,
  PlayerRecord,
  RatingRow,
  RatingsQuery,
  RulesetQuery,
  WinRateTable,
} from './records.shapes';

@Controller()
export class RecordsController {
  constructor(
    private readonly players: PlayerRecords,
    private readonly clubs: ClubRecords,
    private readonly mine: MyGamesService,
    private readonly own: OwnRecords,
  ) {}

  @Operation('GET /api/v1/players/:id/record', "A player's ratings, win rates and placings.", {
    answer: shapes.playerRecordSchema,
  })
  @Allow(viewerOf(PLAYER), { scope: 'read' })
  playerRecord(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<PlayerRecord | Failure> {
    return this.players.of(caller, id);
  }

  @Operation('GET /api/v1/players/:id/games', "A player's finished games, the latest first.", {
    query: forwardPageSchema,
    answer: shapes.historySchema,
  })
  @Allow(viewerOf(PLAYER), { scope: 'read' })
  playerHistory(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() page: ForwardPage,
  ): Promise<Connection<PlayedGame>> {
    return this.players.history(caller, id, page);
  }

  @Operation('GET /api/v1/clubs/:id/ratings', "A club's Glicko-2 ratings in one game, the best first.", {
    query: shapes.ratingsQuerySchema,
    answer: shapes.ratingConnectionSchema,
  })
  @Allow(viewerOf(CLUB), { scope: 'read' })
  ratings(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: RatingsQuery,
  ): Promise<Connection<RatingRow> | Failure> {
    return this.clubs.ratings(caller, id, query);
  }

  @Operation('GET /api/v1/clubs/:id/win-rates', "How the sides of each scenario fare in a club's games.", {
    query: shapes.rulesetQuerySchema,
    answer: shapes.winRateTableSchema,
  })
  @Allow(viewerOf(CLUB), { scope: 'read' })
  winRates(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() { ruleset }: RulesetQuery,
  ): Promise<WinRateTable | Failure> {
    return this.clubs.winRates(caller, id, ruleset);
  }

  @Operation('GET /api/v1/my-games', 'The battles, games and check-ins that wait for the caller.', {
    answer: shapes.myGamesSchema,
  })
  @Allow(anyone, { scope: 'read' })
  myGames(@CurrentCaller() caller: Caller): Promise<MyGames> {
    return this.mine.of(caller);
  }

  @Operation(
    'GET /api/v1/my-record',
    "The caller's own results over time, with their ratings and accuracy.",
    {
      answer: ownRecordSchema,
    },
  )
  @Allow(anyone, { scope: 'read' })
  myRecord(@CurrentCaller() caller: Caller): Promise<OwnRecord> {
    return this.own.of(caller);
  }
}

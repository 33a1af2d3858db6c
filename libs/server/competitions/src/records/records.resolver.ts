import { Args, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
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
  CheckedArgs,
  forwardPageSchema,
  type Connection,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { ClubRecords } from './club-records';
import { MyGamesService } from './my-games';
import { OwnRecords } from './own-record';
import type { OwnRecord } from './own-record.shapes';
import { PlayerRecords } from './player-records';
import { ratingsQuerySchema } from './records.shapes';
import type {
  MyGames,
  PlayedGame,
  PlayerRecord,
  RatingRow,
  RatingsQuery,
  WinRateTable,
} from './records.shapes';

@Resolver('PlayerRecord')
export class RecordsResolver {
  constructor(
    private readonly players: PlayerRecords,
    private readonly clubs: ClubRecords,
    private readonly mine: MyGamesService,
    private readonly own: OwnRecords,
  ) {}

  @Query()
  @Allow(viewerOf(PLAYER, 'player'), { scope: 'read' })
  playerRecord(
    @CurrentCaller() caller: Caller,
    @Args('player') player: string,
  ): Promise<PlayerRecord | Failure> {
    return this.players.of(caller, player);
  }

  @ResolveField()
  history(
    @CurrentCaller() caller: Caller,
    @Parent() { id }: PlayerRecord,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<PlayedGame>> {
    return this.players.history(caller, id, page);
  }

  @Query()
  @Allow(viewerOf(CLUB, 'club'), { scope: 'read' })
  ratings(
    @CurrentCaller() caller: Caller,
    @Args('club') club: string,
    @CheckedArgs(ratingsQuerySchema) query: RatingsQuery,
  ): Promise<Connection<RatingRow> | Failure> {
    return this.clubs.ratings(caller, club, query);
  }

  @Query()
  @Allow(viewerOf(CLUB, 'club'), { scope: 'read' })
  winRates(
    @CurrentCaller() caller: Caller,
    @Args('club') club: string,
    @Args('ruleset') ruleset: string,
  ): Promise<WinRateTable | Failure> {
    return this.clubs.winRates(caller, club, ruleset);
  }

  @Query()
  @Allow(anyone, { scope: 'read' })
  myGames(@CurrentCaller() caller: Caller): Promise<MyGames> {
    return this.mine.of(caller);
  }

  @Query()
  @Allow(anyone, { scope: 'read' })
  myRecord(@CurrentCaller() caller: Caller): Promise<OwnRecord> {
    return this.own.of(caller);
  }
}

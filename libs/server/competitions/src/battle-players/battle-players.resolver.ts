import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { BattleSummary } from '@sandtable/server-battles';
import { CurrentCaller, type Caller } from '@sandtable/server-identity';
import { BattlePlayers } from './battle-players';
import type { BattleCompetition, SeatPlayer } from './battle-players.shapes';

@Resolver('BattleSummary')
export class SummaryPlayersResolver {
  constructor(private readonly seated: BattlePlayers) {}

  @ResolveField()
  competition(
    @CurrentCaller() caller: Caller,
    @Parent() { id }: BattleSummary,
  ): Promise<BattleCompetition | null> {
    return this.seated.competitionOf(caller, id);
  }

  @ResolveField()
  players(@CurrentCaller() caller: Caller, @Parent() { id }: BattleSummary): Promise<SeatPlayer[]> {
    return this.seated.playersOf(caller, id);
  }
}

@Resolver('Battle')
export class BattlePlayersResolver extends SummaryPlayersResolver {}

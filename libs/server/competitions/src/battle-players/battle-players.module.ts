import { Module } from '@nestjs/common';
import { BattleReadingModule } from '@sandtable/server-battles';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattlePlayers } from './battle-players';
import { BattlePlayersController } from './battle-players.controller';
import { battlePlayersGraphql } from './battle-players.graphql';
import { BattlePlayersResolver, SummaryPlayersResolver } from './battle-players.resolver';

/** A battle's competition, and its seats' players. */
@Module({
  imports: [BattleReadingModule],
  controllers: [BattlePlayersController],
  providers: [BattlePlayers, BattlePlayersResolver, SummaryPlayersResolver],
})
@GraphqlSchema(battlePlayersGraphql)
export class BattlePlayersModule {}

import { Module } from '@nestjs/common';
import { BattleStoreModule } from '@sandtable/server-battles';
import { GraphqlSchema } from '@sandtable/server-platform';
import { CompetitionCoreModule } from '../core/core.module';
import { ClubRecords } from './club-records';
import { MyGamesService } from './my-games';
import { OwnRecords } from './own-record';
import { PlayerRecords } from './player-records';
import { RecordsController } from './records.controller';
import { recordsGraphql } from './records.graphql';
import { RecordsResolver } from './records.resolver';
import { ShownGames } from './shown-games';

@Module({
  imports: [BattleStoreModule, CompetitionCoreModule],
  controllers: [RecordsController],
  providers: [ClubRecords, MyGamesService, OwnRecords, PlayerRecords, ShownGames, RecordsResolver],
})
@GraphqlSchema(recordsGraphql)
export class RecordsModule {}

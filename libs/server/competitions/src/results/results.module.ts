import { Module } from '@nestjs/common';
import { BattleStoreModule, SeatsModule } from '@sandtable/server-battles';
import { GraphqlSchema } from '@sandtable/server-platform';
import { CompetitionCoreModule } from '../core/core.module';
import { KeysModule } from '../keys/keys.module';
import { ResultsController } from './results.controller';
import { resultsGraphql } from './results.graphql';
import { ResultsResolver } from './results.resolver';
import { ResultsService } from './results.service';

@Module({
  imports: [BattleStoreModule, CompetitionCoreModule, KeysModule, SeatsModule],
  controllers: [ResultsController],
  providers: [ResultsService, ResultsResolver],
  exports: [ResultsService],
})
@GraphqlSchema(resultsGraphql)
export class ResultsModule {}

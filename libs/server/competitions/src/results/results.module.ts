import { Module } from '@nestjs/common';
import { SeatsModule } from '../../../battles/src/seats/seats.module';
import { BattleStoreModule } from '../../../battles/src/store/store.module';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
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

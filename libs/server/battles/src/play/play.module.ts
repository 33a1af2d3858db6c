import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleReadingModule } from '../reading/reading.module';
import { RefereeModule } from '../referee/referee.module';
import { BattleStoreModule } from '../store/store.module';
import { BattleViews } from './battle-views';
import { CandidatesController } from './candidates.controller';
import { candidatesGraphql } from './candidates.graphql';
import { CandidatesResolver } from './candidates.resolver';
import { CandidateOrders } from './candidates.service';
import { Orders } from './orders.service';
import { PlayController } from './play.controller';
import { playGraphql } from './play.graphql';
import { PlayResolver } from './play.resolver';

/** Giving orders, listing legal ones, and each viewer's state and timeline. */
@Module({
  imports: [BattleReadingModule, BattleStoreModule, RefereeModule],
  controllers: [CandidatesController, PlayController],
  providers: [BattleViews, CandidateOrders, CandidatesResolver, Orders, PlayResolver],
  exports: [BattleViews],
})
@GraphqlSchema(playGraphql, candidatesGraphql)
export class PlayModule {}

import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { PlayModule } from '../play/play.module';
import { BattleReadingModule } from '../reading/reading.module';
import { RefereeModule } from '../referee/referee.module';
import { BattleStoreModule } from '../store/store.module';
import { ReviewController } from './review.controller';
import { reviewGraphql } from './review.graphql';
import { ReviewResolver } from './review.resolver';
import { Reviews } from './reviews.service';
import { Stories } from './stories.service';

/** A battle's story, hindsight and review. */
@Module({
  imports: [BattleReadingModule, BattleStoreModule, PlayModule, RefereeModule],
  controllers: [ReviewController],
  providers: [Reviews, Stories, ReviewResolver],
  exports: [Reviews],
})
@GraphqlSchema(reviewGraphql)
export class ReviewModule {}

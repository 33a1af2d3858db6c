import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { ReviewController } from './review.controller';
import { reviewGraphql } from './review.graphql';
import { ReviewResolver } from './review.resolver';
import { Reviews } from './reviews.service';
import { Stories } from './stories.service';

@Global()
@Module({
  controllers: [ReviewController],
  providers: [Reviews, Stories, ReviewResolver],
  exports: [Reviews, Stories],
})
@GraphqlSchema(reviewGraphql)
export class ReviewModule {}

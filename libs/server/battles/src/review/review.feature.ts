import type { Feature } from '../../../platform/src/common/feature';
import { ReviewController } from './review.controller';
import { reviewGraphql } from './review.graphql';
import { ReviewResolver } from './review.resolver';
import { Reviews } from './reviews.service';
import { Stories } from './stories.service';

export const reviewFeature: Feature = {
  controllers: [ReviewController],
  providers: [Reviews, Stories, ReviewResolver],
  graphql: [reviewGraphql],
};

import type { Feature } from '../../../platform/src/common/feature';
import { CandidatesController } from './candidates.controller';
import { CandidateOrders } from './candidates.service';

export const candidatesFeature: Feature = {
  controllers: [CandidatesController],
  providers: [CandidateOrders],
  graphql: [],
};

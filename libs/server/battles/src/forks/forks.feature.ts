import type { Feature } from '../../../platform/src/common/feature';
import { ForksController, forksGraphql, ForksResolver } from './forks.api';
import { Forks } from './forks.service';

export const forksFeature: Feature = {
  controllers: [ForksController],
  providers: [Forks, ForksResolver],
  graphql: [forksGraphql],
};

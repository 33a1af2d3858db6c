import type { Feature } from '../common/feature';

export const reviewFeature: Feature = {
  controllers: [],
  providers: [],
  graphql: [],
};

import type { Feature } from '../common/feature';

export const competitionsFeature: Feature = {
  controllers: [],
  providers: [],
  graphql: [],
};

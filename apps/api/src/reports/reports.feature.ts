import type { Feature } from '../common/feature';

export const reportsFeature: Feature = {
  controllers: [],
  providers: [],
  graphql: [],
};

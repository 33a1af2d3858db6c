import type { Feature } from '../common/feature';

export const clubsFeature: Feature = {
  controllers: [],
  providers: [],
  graphql: [],
};

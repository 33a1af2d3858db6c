import type { Feature } from '../common/feature';

export const accountsFeature: Feature = {
  controllers: [],
  providers: [],
  graphql: [],
};

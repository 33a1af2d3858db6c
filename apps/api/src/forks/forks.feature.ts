import type { Feature } from '../common/feature';

export const forksFeature: Feature = {
  controllers: [],
  providers: [],
  graphql: [],
};

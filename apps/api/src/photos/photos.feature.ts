import type { Feature } from '../common/feature';

export const photosFeature: Feature = {
  controllers: [],
  providers: [],
  graphql: [],
};

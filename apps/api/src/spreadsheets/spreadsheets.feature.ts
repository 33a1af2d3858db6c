import type { Feature } from '../common/feature';

export const spreadsheetsFeature: Feature = {
  controllers: [],
  providers: [],
  graphql: [],
};

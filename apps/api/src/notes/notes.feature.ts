import type { Feature } from '../common/feature';

export const notesFeature: Feature = {
  controllers: [],
  providers: [],
  graphql: [],
};

import type { Feature } from '../common/feature';
import { LinkPreviews } from './link-previews';

export const reportsFeature: Feature = {
  controllers: [],
  providers: [LinkPreviews],
  graphql: [],
};

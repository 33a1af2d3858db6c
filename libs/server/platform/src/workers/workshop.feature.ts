import type { Feature } from '../common/feature';
import { Workshop } from './workshop';

export const workshopFeature: Feature = {
  controllers: [],
  providers: [Workshop],
  graphql: [],
  background: [Workshop],
};
